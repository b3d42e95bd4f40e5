//! Colours and spacing, light and dark. The wire colours are from Okabe and Ito's set, which
//! survives colour blindness, and each has a pin shape that says the same.

use egui::style::ScrollStyle;
use egui::{Color32, Context, CornerRadius, Frame, Margin, Shadow, Stroke, Style, TextStyle, Theme, vec2};

use super::fonts;

pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub struct Colours {
    pub panel: Color32,
    pub canvas: Color32,
    pub field: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub faint_ink: Color32,
    /// Marks the path that produced the action.
    pub lit: Color32,
    pub lit_wash: Color32,
    pub selection: Color32,
    pub link: Color32,
    pub problem: Color32,
    pub hint: Color32,
    pub grass: Color32,
    pub tuft: Color32,
    /// Where grass is food: the ground under a grown tuft, the tuft, and the ground without one.
    pub pasture: Color32,
    pub blade: Color32,
    pub soil: Color32,
    pub beyond_wall: Color32,
    pub sight: Color32,
    pub wires: [Color32; 4],
    pub groups: [Color32; 7],
    pub experts: [Color32; 8],
}

const LIGHT: Colours = Colours {
    panel: hex(0xffffff),
    canvas: hex(0xf6f7f9),
    field: hex(0xeef1f4),
    line: hex(0xd5dbe1),
    ink: hex(0x222e39),
    faint_ink: hex(0x62707d),
    lit: hex(0xc85400),
    lit_wash: hex(0xfff0e0),
    selection: hex(0x0a6fd6),
    link: hex(0x0b55a3),
    problem: hex(0xc4213a),
    hint: hex(0x96700a),
    grass: hex(0xb5dd8b),
    tuft: hex(0x82b75c),
    pasture: hex(0x86c95f),
    blade: hex(0x3f9440),
    soil: hex(0xd8cf9c),
    beyond_wall: hex(0x74b261),
    sight: Color32::from_rgba_premultiplied(84, 84, 76, 84),
    wires: [hex(0x0072b2), hex(0xa04c9c), hex(0x00805f), hex(0xc85400)],
    groups: [
        hex(0xd3f0e5),
        hex(0xffdccb),
        hex(0xdaeafb),
        hex(0xf0dff0),
        hex(0xe4e2fa),
        hex(0xffdde8),
        hex(0xffe9bd),
    ],
    experts: [
        hex(0x52606d),
        hex(0xc85400),
        hex(0x0072b2),
        hex(0x00805f),
        hex(0xa04c9c),
        hex(0x8a6d00),
        hex(0x5b54c9),
        hex(0xb8325a),
    ],
};

const DARK: Colours = Colours {
    panel: hex(0x232a32),
    canvas: hex(0x191e24),
    field: hex(0x323b45),
    line: hex(0x414c58),
    ink: hex(0xe9eef3),
    faint_ink: hex(0xa0adba),
    lit: hex(0xff9a4d),
    lit_wash: hex(0x43301f),
    selection: hex(0x6db6ff),
    link: hex(0x9ccdff),
    problem: hex(0xff7f8e),
    hint: hex(0xe8c14f),
    grass: hex(0x33573f),
    tuft: hex(0x4f825d),
    pasture: hex(0x2f6b3c),
    blade: hex(0x62b463),
    soil: hex(0x474330),
    beyond_wall: hex(0x1d3c2b),
    sight: Color32::from_rgba_premultiplied(26, 28, 22, 28),
    wires: [hex(0x56b4e9), hex(0xdf9bd8), hex(0x35c9a0), hex(0xff9a4d)],
    groups: [
        hex(0x1f4d40),
        hex(0x5c3522),
        hex(0x244565),
        hex(0x523553),
        hex(0x3b386b),
        hex(0x632c44),
        hex(0x584618),
    ],
    experts: [
        hex(0xb4c0cb),
        hex(0xff9a4d),
        hex(0x56b4e9),
        hex(0x35c9a0),
        hex(0xdf9bd8),
        hex(0xe8c14f),
        hex(0xa9a4ff),
        hex(0xff8fb0),
    ],
};

pub fn colours(ctx: &Context) -> &'static Colours {
    Colours::of(ctx.theme())
}

impl Colours {
    fn of(theme: Theme) -> &'static Self {
        if theme == Theme::Dark { &DARK } else { &LIGHT }
    }

    /// For the lines and bars of a plot.
    pub fn series(&self, index: usize) -> Color32 {
        self.experts[(index + 1) % self.experts.len()]
    }

    pub fn bar(&self, margin: Margin) -> Frame {
        Frame::NONE.fill(self.panel).inner_margin(margin)
    }
}

pub fn install(ctx: &Context) {
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.input_options.scroll_zoom_speed = 1.0 / 700.0;
    });
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| {
            set_sizes(style);
            set_colours(style, Colours::of(theme));
        });
    }
    super::touch::Reach::Exact.apply(ctx);
}

fn set_sizes(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, fonts::plain(12.0)),
        (TextStyle::Body, fonts::plain(14.0)),
        (TextStyle::Button, fonts::plain(14.0)),
        (TextStyle::Heading, fonts::bold(17.0)),
    ]);
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size = vec2(40.0, 24.0);
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.window_margin = Margin::same(10);
    style.spacing.tooltip_width = 300.0;
    style.spacing.slider_rail_height = 6.0;
    // A bar that is always there shows that a list goes on.
    style.spacing.scroll = ScrollStyle {
        floating_width: 6.0,
        bar_width: 8.0,
        floating_allocated_width: 10.0,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.6,
        ..ScrollStyle::floating()
    };
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.6;
}

fn set_colours(style: &mut Style, colours: &Colours) {
    let visuals = &mut style.visuals;
    let shadow = Shadow { offset: [0, 3], blur: 14, spread: 0, color: Color32::from_black_alpha(36) };
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (colours.panel, colours.panel, colours.field);
    (visuals.window_shadow, visuals.popup_shadow) = (shadow, shadow);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(10), CornerRadius::same(10));
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    visuals.window_highlight_topmost = false;
    visuals.faint_bg_color = colours.ink.gamma_multiply(0.05);
    visuals.weak_text_color = Some(colours.faint_ink);
    visuals.selection.bg_fill = colours.panel.lerp_to_gamma(colours.selection, 0.3);
    visuals.selection.stroke = Stroke::new(1.0, colours.ink);
    visuals.hyperlink_color = colours.link;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    let pressed = colours.field.lerp_to_gamma(colours.ink, 0.1);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, colours.panel),
        (&mut widgets.inactive, colours.field),
        (&mut widgets.hovered, pressed),
        (&mut widgets.active, pressed),
        (&mut widgets.open, pressed),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) =
            (Stroke::new(1.0, colours.line), Stroke::new(1.5, colours.ink));
        (widget.corner_radius, widget.expansion) = (CornerRadius::same(6), 0.0);
    }
}
