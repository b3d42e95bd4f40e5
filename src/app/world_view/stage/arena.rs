//! Drawing an arena: the grid, what a stroke would cover, and the stroke itself.

use std::collections::BTreeSet;

use egui::{Color32, Mesh, Painter, PointerButton, Pos2, Response, StrokeKind};

use super::camera::Lens;
use super::cells::Cells;
use crate::app::common::sprites;
use crate::app::state::request::{Request, Requests};
use crate::app::ui::theme::colours;
use crate::world::{Paint, Square, Stencil, World};

/// Closer lines would only dim the picture.
const LEAST_SCALE_FOR_A_GRID: f32 = 5.0;

/// A stroke that is under way.
#[derive(Clone, Copy)]
pub struct Stroke {
    first: Square,
    /// Where it was on the frame before.
    reached: Square,
}

/// Returns the stroke, if it goes on. A brush paints as it moves, and the other stencils when they are let go.
pub fn draw(
    stroke: Option<Stroke>,
    (paint, stencil): (Paint, Stencil),
    response: &Response,
    lens: &Lens,
    world: &World,
    pointer: Pos2,
    requests: &mut Requests,
) -> Option<Stroke> {
    let square = |at: Pos2| square_under(lens, world, at);
    let (here, is_dragging) = (square(pointer), response.dragged_by(PointerButton::Primary));
    let mut cover =
        |from: Square| requests.push(Request::Paint(paint, stencil.squares(world, paint, from, here)));
    match (stroke, stencil) {
        (None, _) if response.drag_started_by(PointerButton::Primary) => {
            let first = response.ctx.input(|input| input.pointer.press_origin()).map_or(here, square);
            if stencil == Stencil::Brush {
                cover(first);
            }
            return Some(Stroke { first, reached: here });
        }
        (Some(Stroke { reached, .. }), Stencil::Brush) if reached != here => cover(reached),
        (Some(Stroke { first, .. }), Stencil::Line | Stencil::Box | Stencil::Fill) if !is_dragging => {
            cover(first)
        }
        _ => {}
    }
    stroke.filter(|_| is_dragging).map(|stroke| Stroke { reached: here, ..stroke })
}

/// A stroke that leaves the stage, or the ground, keeps to its edge.
pub fn square_under(lens: &Lens, world: &World, pointer: Pos2) -> Square {
    world.ground().nearest_square_to(lens.to_ground(lens.rect.clamp(pointer)).square())
}

/// Tints the squares that letting go, or a click, would paint.
pub fn paint_preview(
    painter: &Painter,
    lens: &Lens,
    world: &World,
    (paint, stencil): (Paint, Stencil),
    stroke: Option<Stroke>,
    pointer: Pos2,
) {
    let (colours, here) = (colours(painter.ctx()), square_under(lens, world, pointer));
    let first = stroke.filter(|_| stencil != Stencil::Brush).map_or(here, |stroke| stroke.first);
    let squares: BTreeSet<Square> = stencil.squares(world, paint, first, here);
    let tint = match paint {
        Paint::Wall => sprites::BRICK,
        Paint::Rock => sprites::STONE,
        Paint::Tree => sprites::LEAVES,
        Paint::Grass => colours.blade,
        Paint::Bare => Color32::WHITE,
    };
    let mut mesh = Mesh::default();
    for square in squares {
        mesh.add_colored_rect(
            lens.square_area(square),
            tint.gamma_multiply(if stencil == Stencil::Fill { 0.3 } else { 0.6 }),
        );
    }
    painter.add(mesh);
    painter.rect_stroke(lens.square_area(here), 0.0, (1.5, colours.selection), StrokeKind::Outside);
}

pub fn paint_grid(painter: &Painter, lens: &Lens, world: &World) {
    if lens.scale < LEAST_SCALE_FOR_A_GRID {
        return;
    }
    let cells = Cells::in_view(lens, world.ground());
    let area = cells.area(lens);
    let line = (1.0, Color32::from_rgba_unmultiplied(70, 80, 90, 60));
    for column in 0..=(area.width() / lens.scale).round() as u16 {
        painter.vline(area.left() + f32::from(column) * lens.scale, area.y_range(), line);
    }
    for row in 0..=(area.height() / lens.scale).round() as u16 {
        painter.hline(area.x_range(), area.top() + f32::from(row) * lens.scale, line);
    }
}
