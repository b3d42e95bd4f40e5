//! The typeface, the icons, and other fonts for letters that the typeface lacks.

use std::collections::BTreeSet;
use std::sync::mpsc::Receiver;

use egui::epaint::text::VariationCoords;
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

use super::icons;
use crate::app::platform::has_letter;

pub const INTER: &[u8] = include_bytes!("../../../fonts/Inter.ttf");

/// Each with its name and its scale. The site fetches the emoji when they are needed, as it does other scripts.
const SYMBOLS: &[(&str, &[u8], f32)] = &[
    ("menus' arrows", include_bytes!("../../../fonts/Arrows.ttf"), 0.9),
    #[cfg(not(target_family = "wasm"))]
    ("emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR, 0.81),
    #[cfg(not(target_family = "wasm"))]
    ("more emoji", epaint_default_fonts::EMOJI_ICON, 0.9),
];

const BOLD: &str = "bold";
const ICONS: &str = "icons";
const SOLID_ICONS: &str = "solid icons";

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// A family of its own, since the typeface has other glyphs at the icons' code points.
pub fn icon(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

pub fn solid_icon(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SOLID_ICONS.into()))
}

pub struct Fonts {
    definitions: FontDefinitions,
    /// Letters that have been looked for, found or not.
    tried: BTreeSet<char>,
    searches: Vec<Receiver<Vec<(String, FontData)>>>,
}

impl Fonts {
    pub fn install(ctx: &Context) -> Self {
        let mut definitions = FontDefinitions::empty();
        for &(name, bytes, scale) in SYMBOLS {
            let data = FontData::from_static(bytes).tweak(FontTweak { scale, ..FontTweak::default() });
            definitions.font_data.insert(name.to_owned(), data.into());
        }
        let fallbacks: Vec<String> = SYMBOLS.iter().map(|&(name, ..)| name.to_owned()).collect();
        let inter = |weight: f32| {
            let mut data = FontData::from_static(INTER);
            data.tweak.coords = VariationCoords::new([(b"wght", weight)]);
            data
        };
        for (name, family, data) in [
            ("plain", FontFamily::Proportional, inter(430.0)),
            ("numbers", FontFamily::Monospace, inter(430.0)),
            (BOLD, bold(0.0).family, inter(620.0)),
            (ICONS, icon(0.0).family, FontData::from_static(icons::OUTLINE_FONT)),
            (SOLID_ICONS, solid_icon(0.0).family, FontData::from_static(icons::SOLID_FONT)),
        ] {
            definitions.font_data.insert(name.to_owned(), data.into());
            definitions.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
        }
        ctx.set_fonts(definitions.clone());
        Self { definitions, tried: BTreeSet::new(), searches: Vec::new() }
    }

    /// Starts looking for any letters that cannot be shown yet. That is slow, so it is done only
    /// when one is needed, and `collect` takes in the result.
    pub fn cover(&mut self, ctx: &Context, text: &str) {
        let mut missing: Vec<char> =
            text.chars().filter(|letter| !letter.is_ascii() && self.tried.insert(*letter)).collect();
        for font in [FontFamily::Proportional].iter().flat_map(|family| &self.definitions.families[family]) {
            let data = &self.definitions.font_data[font];
            missing.retain(|letter| !has_letter(&data.font, data.index, *letter));
        }
        if !missing.is_empty() {
            self.searches.push(crate::app::platform::search_for_fonts(ctx, missing));
        }
    }

    /// Takes in the fonts that have been found. They apply from the next frame.
    pub fn collect(&mut self, ctx: &Context) {
        let found: Vec<(String, FontData)> =
            self.searches.iter().flat_map(Receiver::try_iter).flatten().collect();
        for (name, data) in found {
            if self.definitions.font_data.insert(name.clone(), data.into()).is_none() {
                for family in self.definitions.families.values_mut() {
                    family.push(name.clone());
                }
                ctx.set_fonts(self.definitions.clone());
                ctx.request_repaint();
            }
        }
    }
}

/// Changes whenever a font is added, and so whenever text must be measured again.
pub fn edition(ctx: &Context) -> usize {
    ctx.fonts(|fonts| fonts.definitions().font_data.len())
}

#[test]
fn the_fonts_that_the_site_starts_with_have_the_menus_arrow() {
    let arrow = egui::containers::menu::SubMenuButton::RIGHT_ARROW;
    assert!(arrow.chars().all(|letter| has_letter(SYMBOLS[0].1, 0, letter)));
}
