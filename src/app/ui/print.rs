//! Pictures that are fit to print: dark on white, with a title, and sharp across a page.

use egui::{
    CentralPanel, ColorImage, Context, Frame, Pos2, RawInput, Rect, RichText, Theme, Ui, Vec2, ViewportId,
};

use super::raster::rasterise;
use super::{fonts, theme, widgets};

/// Eight inches, at 300 to the inch.
const LONG_SIDE_PIXELS: f32 = 2400.0;
const PIXELS_PER_METRE: u32 = 11_811;
/// Fonts take a pass to arrive, and a plot takes one to find its size.
const PASSES: usize = 3;

pub struct Page {
    pub title: String,
    pub subtitle: String,
    /// In points.
    pub size: Vec2,
}

impl Page {
    pub const LANDSCAPE: Vec2 = Vec2::new(800.0, 500.0);

    /// `window` lends its fonts. `contents` fills what is left under the title.
    pub fn png(
        &self,
        window: &Context,
        mut contents: impl FnMut(&mut Ui),
    ) -> Result<Vec<u8>, png::EncodingError> {
        let ctx = Context::default();
        theme::install(&ctx);
        ctx.set_theme(Theme::Light);
        ctx.set_fonts(window.fonts(|fonts| fonts.definitions().clone()));
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            max_texture_side: Some(4096),
            ..RawInput::default()
        };
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(LONG_SIDE_PIXELS / self.size.max_elem());
        let mut shapes = Vec::new();
        for _ in 0..PASSES {
            let mut output = ctx.run_ui(input.clone(), |ui| {
                CentralPanel::default().frame(Frame::NONE.inner_margin(22)).show(ui, |ui| {
                    ui.label(RichText::new(&self.title).font(fonts::bold(22.0)));
                    ui.label(widgets::small(&self.subtitle).size(14.0));
                    ui.add_space(6.0);
                    contents(ui);
                });
            });
            output.textures_delta.clear();
            shapes = output.shapes;
        }
        encode(&rasterise(&ctx, shapes))
    }
}

fn encode(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: PIXELS_PER_METRE,
        yppu: PIXELS_PER_METRE,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&Vec::from_iter(image.pixels.iter().flat_map(|it| [it.r(), it.g(), it.b()])))?;
    writer.finish().map(|()| bytes)
}
