//! The squares in view as a grid of cells, and a wash of colour over them.

use egui::{Color32, Mesh, Pos2, Rect, vec2};

use super::camera::Lens;
use crate::world::{Ground, Point, Square};

/// From further off, a cell stands for several squares, so the work is bounded at any zoom.
const LEAST_CELL_POINTS: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Cells {
    first: Square,
    pub squares_to_a_side: i32,
    columns: i32,
    rows: i32,
}

impl Cells {
    pub fn in_view(lens: &Lens, ground: &Ground) -> Self {
        let step = (LEAST_CELL_POINTS / lens.scale).ceil().max(1.0) as i32;
        let on_ground = |corner: Pos2| {
            let Square { column, row } = ground.nearest_square_to(lens.to_ground(corner).square());
            Square::new(column - column.rem_euclid(step), row - row.rem_euclid(step))
        };
        let [first, last] = [lens.rect.min, lens.rect.max].map(on_ground);
        let count = |from: i32, to: i32| (to.abs_diff(from) / step as u32) as i32 + 1;
        Self {
            first,
            squares_to_a_side: step,
            columns: count(first.column, last.column),
            rows: count(first.row, last.row),
        }
    }

    /// The first square of each, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let step = self.squares_to_a_side;
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |it| self.first.offset(it * step, row * step)))
    }

    /// What they cover on the screen.
    pub fn area(self, lens: &Lens) -> Rect {
        let size = vec2(self.columns as f32, self.rows as f32) * self.squares_to_a_side as f32 * lens.scale;
        Rect::from_min_size(lens.square_area(self.first).min, size)
    }

    pub fn count(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// The place in reading order of the cell that a square is in.
    pub fn holding(self, square: Square) -> Option<usize> {
        let along = |line: i32, first: i32, count: i32| {
            let cell = line.checked_sub(first)?.div_euclid(self.squares_to_a_side);
            (0..count).contains(&cell).then_some(cell as usize)
        };
        let column = along(square.column, self.first.column, self.columns)?;
        Some(along(square.row, self.first.row, self.rows)? * self.columns as usize + column)
    }

    /// Each cell's colour is at its middle and blends into the next, so that patches have soft edges.
    pub fn wash(self, lens: &Lens, colours: &[Color32]) -> Mesh {
        let line = |first: i32, cell: i32, cells: i32| {
            f64::from(first)
                + (f64::from(cell) + 0.5).clamp(0.0, cells.into()) * f64::from(self.squares_to_a_side)
        };
        let (mut mesh, width) = (Mesh::default(), self.columns as u32 + 2);
        for row in -1..=self.rows {
            for column in -1..=self.columns {
                let at = Point::new(
                    line(self.first.column, column, self.columns),
                    line(self.first.row, row, self.rows),
                );
                let cell = row.clamp(0, self.rows - 1) * self.columns + column.clamp(0, self.columns - 1);
                let here = mesh.vertices.len() as u32;
                mesh.colored_vertex(lens.to_screen(at), colours[cell as usize]);
                if row >= 0 && column >= 0 {
                    mesh.add_triangle(here, here - 1, here - width);
                    mesh.add_triangle(here - 1, here - width, here - width - 1);
                }
            }
        }
        mesh
    }
}
