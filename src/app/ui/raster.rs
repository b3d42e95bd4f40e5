//! Turns a frame into pixels without a graphics card, so that a picture can be bigger than the window.

use egui::epaint::{ClippedShape, Primitive, Vertex, WHITE_UV};
use egui::{Color32, ColorImage, Context, Pos2, Rect, TextureId, lerp};

/// `shapes` are those of the context's last frame.
pub fn rasterise(ctx: &Context, shapes: Vec<ClippedShape>) -> ColorImage {
    let scale = ctx.pixels_per_point();
    let size = (ctx.content_rect().size() * scale).floor();
    let mut picture =
        ColorImage::filled([size.x as usize, size.y as usize], ctx.global_style().visuals.panel_fill);
    let primitives = ctx.tessellate(shapes, scale);
    let atlas = ctx.fonts(|fonts| fonts.image());
    for clipped in primitives {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        let clip = (clipped.clip_rect * scale).intersect(Rect::from_min_size(Pos2::ZERO, size));
        for triangle in mesh.triangles() {
            let corners = triangle
                .map(|index| mesh.vertices[index as usize])
                .map(|it| Vertex { pos: it.pos * scale, ..it });
            fill(&mut picture, corners, clip, (mesh.texture_id == TextureId::default()).then_some(&atlas));
        }
    }
    picture
}

fn fill(picture: &mut ColorImage, [a, b, c]: [Vertex; 3], clip: Rect, atlas: Option<&ColorImage>) {
    let cross = |from: Pos2, to: Pos2, (x, y): (f64, f64)| {
        f64::from(to.x - from.x) * (y - f64::from(from.y))
            - f64::from(to.y - from.y) * (x - f64::from(from.x))
    };
    let is_flat = [a, b, c].iter().all(|it| it.uv == WHITE_UV && it.color == a.color);
    let area = cross(a.pos, b.pos, (c.pos.x.into(), c.pos.y.into()));
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).expand(0.5).intersect(clip);
    for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
        for x in bounds.left().round() as usize..bounds.right().round() as usize {
            // Just off the pixel's centre, so that no sample lies on an edge that two triangles share.
            let at = (x as f64 + 0.500_31, y as f64 + 0.500_17);
            let shares = [cross(b.pos, c.pos, at), cross(c.pos, a.pos, at), cross(a.pos, b.pos, at)]
                .map(|it| (it / area) as f32);
            if !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                continue;
            }
            if is_flat && a.color.is_opaque() {
                picture[(x, y)] = a.color;
                continue;
            }
            let mix =
                |of: &dyn Fn(&Vertex) -> f32| of(&a) * shares[0] + of(&b) * shares[1] + of(&c) * shares[2];
            let texel =
                atlas.map_or([255.0; 4], |atlas| sample(atlas, [0, 1].map(|axis| mix(&|it| it.uv[axis]))));
            let ink =
                [0, 1, 2, 3].map(|channel| mix(&|it| it.color[channel].into()) * texel[channel] / 255.0);
            let [red, green, blue] = [0, 1, 2].map(|channel| {
                (ink[channel] + f32::from(picture[(x, y)][channel]) * (1.0 - ink[3] / 255.0)).round() as u8
            });
            picture[(x, y)] = Color32::from_rgb(red, green, blue);
        }
    }
}

/// Blends the four nearest texels, as a graphics card does.
fn sample(atlas: &ColorImage, uv: [f32; 2]) -> [f32; 4] {
    let [x, y] = [0, 1].map(|axis| (uv[axis] * atlas.size[axis] as f32 - 0.5).max(0.0));
    let texel = |right: usize, down: usize| {
        atlas[((x as usize + right).min(atlas.width() - 1), (y as usize + down).min(atlas.height() - 1))]
    };
    let rows = [[texel(0, 0), texel(1, 0)], [texel(0, 1), texel(1, 1)]];
    [0, 1, 2, 3].map(|channel| {
        let [above, below] =
            rows.map(|[left, right]| lerp(f32::from(left[channel])..=f32::from(right[channel]), x.fract()));
        lerp(above..=below, y.fract())
    })
}
