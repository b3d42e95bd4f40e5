//! Lays frames out on a contact sheet.

use std::path::Path;

use egui::{Color32, ColorImage};
use petworld::internal::app::rasterise;

use super::driver::Window;

impl Window {
    pub fn picture(&self) -> ColorImage {
        rasterise(&self.harness.ctx, self.harness.output().shapes.clone())
    }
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
