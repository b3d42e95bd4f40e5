//! Grass that is food: green where it is grown, bare where it has been eaten, and sprouting in between.

use egui::{Color32, Mesh, Painter, Pos2, vec2};

use super::camera::Lens;
use crate::app::common::sprites;
use crate::app::ui::theme::colours;
use crate::digest::Digest;
use crate::world::{Point, Square, World};

/// From further off, a cell stands for several squares, so the work is bounded at any zoom.
const LEAST_CELL_POINTS: f32 = 4.0;
/// With fewer points than this to a square, blades would be only noise.
const LEAST_SCALE_FOR_BLADES: f32 = 6.5;
/// A tuft that cannot be eaten yet must never look like one that can.
const TALLEST_SPROUT: f32 = 0.4;

/// How tall the grass in view is, from 0 to 1.
struct Heights {
    first: Square,
    squares_to_a_cell: i32,
    columns: i32,
    rows: i32,
    cells: Vec<f32>,
}

impl Heights {
    fn in_view(lens: &Lens, world: &World) -> Self {
        let (size, grass) = (world.ground().size(), world.ground().grass());
        let step = (LEAST_CELL_POINTS / lens.scale).ceil().max(1.0) as i32;
        let on_ground = |corner: Pos2| {
            let square = lens.to_ground(corner).square();
            let held = |line: i32, count: u32| line.clamp(0, count as i32 - 1) / step * step;
            Square::new(held(square.column, size.columns), held(square.row, size.rows))
        };
        let [first, last] = [lens.rect.min, lens.rect.max].map(on_ground);
        let (columns, rows) = ((last.column - first.column) / step + 1, (last.row - first.row) / step + 1);
        let squares =
            (0..rows).flat_map(|row| (0..columns).map(move |it| first.offset(it * step, row * step)));
        let cells = squares.map(|square| f32::from(grass.is_grown(square))).collect();
        let mut heights = Self { first, squares_to_a_cell: step, columns, rows, cells };
        for (square, growth) in grass.regrowing(world.tick()).take_while(|_| step == 1) {
            if let Some(index) = heights.index(square.column - first.column, square.row - first.row) {
                heights.cells[index] = growth as f32 * TALLEST_SPROUT;
            }
        }
        heights
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        ((0..self.columns).contains(&column) && (0..self.rows).contains(&row))
            .then(|| (row * self.columns + column) as usize)
    }

    /// Past the edge, that of the nearest cell.
    fn at(&self, column: i32, row: i32) -> f32 {
        self.index(column.clamp(0, self.columns - 1), row.clamp(0, self.rows - 1))
            .map_or(0.0, |it| self.cells[it])
    }
}

pub fn paint(painter: &Painter, lens: &Lens, world: &World) {
    let (heights, mut mesh) = (Heights::in_view(lens, world), Mesh::default());
    let colours = colours(painter.ctx());
    add_ground(&mut mesh, lens, &heights, [colours.soil, colours.pasture]);
    if lens.scale >= LEAST_SCALE_FOR_BLADES {
        add_blades(&mut mesh, lens, &heights, [colours.pasture, colours.blade]);
    }
    painter.add(mesh);
}

/// Each cell's colour is at its middle and blends into the next, so that patches have soft edges.
fn add_ground(mesh: &mut Mesh, lens: &Lens, heights: &Heights, [bare, green]: [Color32; 2]) {
    let line = |first: i32, cell: i32, cells: i32| {
        f64::from(first)
            + (f64::from(cell) + 0.5).clamp(0.0, cells.into()) * f64::from(heights.squares_to_a_cell)
    };
    let width = heights.columns as u32 + 2;
    for row in -1..=heights.rows {
        for column in -1..=heights.columns {
            let at = Point::new(
                line(heights.first.column, column, heights.columns),
                line(heights.first.row, row, heights.rows),
            );
            let here = mesh.vertices.len() as u32;
            mesh.colored_vertex(lens.to_screen(at), bare.lerp_to_gamma(green, heights.at(column, row)));
            if row >= 0 && column >= 0 {
                mesh.add_triangle(here, here - 1, here - width);
                mesh.add_triangle(here - 1, here - width, here - width - 1);
            }
        }
    }
}

fn add_blades(mesh: &mut Mesh, lens: &Lens, heights: &Heights, [young, grown]: [Color32; 2]) {
    for (row, column) in (0..heights.rows).flat_map(|row| (0..heights.columns).map(move |it| (row, it))) {
        let (height, square) = (heights.at(column, row), heights.first.offset(column, row));
        let size = height * lens.scale * 0.6;
        if size >= 2.5 {
            let dice = Digest::new().with(square.column as u64).with(square.row as u64);
            let nudge = vec2(dice.fraction() as f32 - 0.5, dice.with(1).fraction() as f32 + 0.5) * 0.28;
            let foot = lens.to_screen(square.centre()) + nudge * lens.scale;
            sprites::add_tuft(mesh, foot, size, if height < 1.0 { young } else { grown });
        }
    }
}
