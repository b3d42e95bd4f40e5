//! Turns a frame into pixels without a graphics card, and lays frames out on a contact sheet.

use std::path::Path;

use egui::epaint::{Primitive, Vertex, WHITE_UV};
use egui::{Color32, ColorImage, Rect, TextureId, lerp};

use super::driver::Window;

impl Window {
    pub fn picture(&self) -> ColorImage {
        let ctx = &self.harness.ctx;
        let size = ctx.content_rect().size() * ctx.pixels_per_point();
        let mut picture =
            ColorImage::filled([size.x as usize, size.y as usize], ctx.global_style().visuals.panel_fill);
        let primitives = ctx.tessellate(self.harness.output().shapes.clone(), ctx.pixels_per_point());
        let atlas = ctx.fonts(|fonts| fonts.image());
        for clipped in primitives {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let clip = (clipped.clip_rect * ctx.pixels_per_point())
                .intersect(Rect::from_min_size(egui::Pos2::ZERO, size));
            for triangle in mesh.triangles() {
                let corners = triangle
                    .map(|index| mesh.vertices[index as usize])
                    .map(|it| Vertex { pos: it.pos * ctx.pixels_per_point(), ..it });
                fill(
                    &mut picture,
                    corners,
                    clip,
                    (mesh.texture_id == TextureId::default()).then_some(&atlas),
                );
            }
        }
        picture
    }
}

fn fill(picture: &mut ColorImage, [a, b, c]: [Vertex; 3], clip: Rect, atlas: Option<&ColorImage>) {
    let cross = |from: egui::Pos2, to: egui::Pos2, (x, y): (f64, f64)| {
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

/// The pictures at half size, in rows.
pub fn contact_sheet(pictures: &[ColorImage], columns: usize) -> ColorImage {
    const GAP: usize = 8;
    let [width, height] = pictures[0].size.map(|it| it / 2);
    let size = [columns * (width + GAP), pictures.len().div_ceil(columns) * (height + GAP)];
    let mut sheet = ColorImage::filled(size, Color32::GRAY);
    for (index, picture) in pictures.iter().enumerate() {
        let (left, top) = (index % columns * (width + GAP), index / columns * (height + GAP));
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let block =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| picture[(2 * x + right, 2 * y + down)]);
            let [red, green, blue] = [0, 1, 2]
                .map(|channel| (block.iter().map(|it| u32::from(it[channel])).sum::<u32>() / 4) as u8);
            sheet[(left + x, top + y)] = Color32::from_rgb(red, green, blue);
        }
    }
    sheet
}

pub fn save(picture: &ColorImage, path: &Path) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = std::io::BufWriter::new(std::fs::File::create(path).unwrap());
    let mut encoder = png::Encoder::new(file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let bytes: Vec<u8> = picture.pixels.iter().flat_map(|it| [it.r(), it.g(), it.b()]).collect();
    encoder.write_header().unwrap().write_image_data(&bytes).unwrap();
}
