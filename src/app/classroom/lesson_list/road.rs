//! Where the stops of the path lie: in rows that run to the right and to the left by turns.

use std::f32::consts::PI;

use egui::{Pos2, Rect, Vec2, pos2, vec2};

/// The room that a stop needs at its usual size.
const CELL: Vec2 = vec2(146.0, 146.0);
/// Room for the bends, and for a pet beside the first stop of a row.
const SIDE_MARGIN: f32 = 30.0;
const LARGEST_SCALE: f32 = 1.6;
const POINTS_BETWEEN_STOPS: u8 = 24;

#[derive(Clone, Copy)]
pub struct Road {
    columns: usize,
    rows: usize,
    cell: Vec2,
    /// How much larger than usual the stops are drawn.
    pub scale: f32,
    corner: Pos2,
}

impl Road {
    /// With the stops as large as will fit. If they fit at no size, it is taller than the room.
    pub fn fitting(stops: usize, room: Rect) -> Self {
        let width = room.width() - 2.0 * SIDE_MARGIN;
        let with_columns = |columns: usize| {
            let rows = stops.div_ceil(columns).max(1);
            let cell = vec2(width / columns as f32, room.height() / rows as f32);
            Self { columns, rows, cell, scale: (cell / CELL).min_elem(), corner: room.min }
        };
        let most = ((width / CELL.x) as usize).max(1);
        let larger = |best: Self, other: Self| if other.scale > best.scale { other } else { best };
        let best = (1..most).map(with_columns).fold(with_columns(most), larger);
        Self { cell: best.cell.max(CELL), scale: best.scale.clamp(1.0, LARGEST_SCALE), ..best }
    }

    pub fn moved_to(self, corner: Pos2) -> Self {
        Self { corner, ..self }
    }

    pub fn height(self) -> f32 {
        self.cell.y * self.rows as f32
    }

    /// How many stops the rows have room for.
    pub fn places(self) -> usize {
        self.rows * self.columns
    }

    /// 1 in a row that runs to the right, and -1 in one that runs to the left.
    pub fn direction(self, stop: usize) -> f32 {
        if (stop / self.columns).is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    pub fn stop(self, stop: usize) -> Pos2 {
        let (row, along) = (stop / self.columns, stop % self.columns);
        let column = if self.direction(stop) > 0.0 { along } else { self.columns - 1 - along };
        let middle = self.corner + self.cell * vec2(column as f32 + 0.5, row as f32 + 0.5);
        middle + vec2(SIDE_MARGIN, -11.0 * self.scale)
    }

    /// On the road, a little before a stop.
    pub fn before(self, stop: usize) -> Pos2 {
        self.stop(stop) - vec2(self.direction(stop) * 72.0 * self.scale, 0.0)
    }

    /// The road from its start to this stop.
    pub fn up_to(self, last: usize) -> Vec<Pos2> {
        let mut points = vec![self.before(0), self.stop(0)];
        for stop in 0..last {
            let (from, to) = (self.stop(stop), self.stop(stop + 1));
            let is_bend = (stop + 1).is_multiple_of(self.columns);
            points.extend((1..=POINTS_BETWEEN_STOPS).map(|step| {
                let along = f32::from(step) / f32::from(POINTS_BETWEEN_STOPS);
                if is_bend {
                    let (out, down) = ((along * PI).sin().max(0.0).sqrt(), (1.0 - (along * PI).cos()) / 2.0);
                    let reach = (self.cell.x / 2.0 + 8.0).min(100.0 * self.scale) * self.direction(stop);
                    pos2(from.x + out * reach, egui::lerp(from.y..=to.y, down))
                } else {
                    let dip = if stop.is_multiple_of(2) { 9.0 } else { -9.0 };
                    from.lerp(to, along) + vec2(0.0, (along * PI).sin().powi(2) * dip * self.scale)
                }
            }));
        }
        points
    }
}
