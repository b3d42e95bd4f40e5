//! Saving part of the window as a PNG. The picture is asked for on one frame, and comes on a later one.

use egui::{ColorImage, Context, Event, Id, Rect, UserData, ViewportCommand};

#[derive(Clone, Default)]
struct Wanted {
    name: String,
    area: Option<Rect>,
    /// The frame on which it was clicked for still shows the button.
    is_asked: bool,
}

fn id() -> Id {
    Id::new("picture of a plot")
}

pub fn ask_for(ctx: &Context, name: String, area: Rect) {
    ctx.data_mut(|data| data.insert_temp(id(), Wanted { name, area: Some(area), is_asked: false }));
}

pub fn is_being_taken(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<Wanted>(id()).is_some())
}

/// The name and the file, once the picture has come. Called at the start of each frame.
pub fn collect(ctx: &Context) -> Option<(String, Result<Vec<u8>, png::EncodingError>)> {
    let wanted: Wanted = ctx.data(|data| data.get_temp(id()))?;
    if !wanted.is_asked {
        ctx.send_viewport_cmd(ViewportCommand::Screenshot(UserData::default()));
        ctx.data_mut(|data| data.insert_temp(id(), Wanted { is_asked: true, ..wanted.clone() }));
    }
    ctx.request_repaint();
    let image = ctx.input(|input| {
        input.events.iter().find_map(|event| {
            if let Event::Screenshot { image, .. } = event { Some(image.clone()) } else { None }
        })
    })?;
    ctx.data_mut(|data| data.remove_temp::<Wanted>(id()));
    let whole =
        Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(image.width() as f32, image.height() as f32));
    let area = (wanted.area? * ctx.pixels_per_point()).intersect(whole);
    area.is_positive().then(|| (wanted.name, encode(&image.region(&area, None))))
}

fn encode(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(
        &image.pixels.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect::<Vec<u8>>(),
    )?;
    writer.finish().map(|()| bytes)
}
