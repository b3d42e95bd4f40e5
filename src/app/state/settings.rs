//! The learner's choices about the window, remembered from one start to the next.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::idea::Idea;
use crate::app::platform;
use crate::files::store;
use crate::files::table::Dialect;

/// The parts of the window that open on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Panel {
    Map,
    WholeMap,
    /// The gauges, which are always shown now. Stored settings may still name it.
    Pet,
    Dials,
    Problems,
    /// The rarer buttons beside the timeline.
    Timeline,
    /// The toys, which are always shown now. Stored settings may still name it.
    Tools,
    Rules,
    Species,
    Memory,
    Report,
    Help,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub is_dark: bool,
    pub shows_sentences: bool,
    pub hides_look_ahead: bool,
    /// With no choice made, it follows the browser.
    pub less_motion: Option<bool>,
    /// Steps up or down from the usual size.
    pub text_steps: i8,
    pub panels: BTreeSet<Panel>,
    pub recent_files: Vec<PathBuf>,
    pub has_answered_tour_offer: bool,
    /// Those that have been tried, or turned down.
    pub ideas_done: BTreeSet<Idea>,
    /// The address that links lead to.
    pub site: String,
    /// For the numbers in a CSV. With no choice made, they follow the computer's language.
    pub decimal_comma: Option<bool>,
    /// A code, such as `de`. With no choice made, the window follows the system.
    pub language: Option<String>,
}

impl Settings {
    const FILE: &str = "settings.json";
    const TEXT_STEPS: std::ops::RangeInclusive<i8> = -2..=5;

    /// A missing or damaged file gives the settings of a first start.
    pub fn load(home: &Path) -> Self {
        let bytes = store::read(&home.join(Self::FILE)).unwrap_or_default();
        let mut settings: Self = serde_json::from_slice(&bytes).unwrap_or_default();
        settings.step_text_size(0);
        settings
    }

    /// Settings that cannot be saved still hold until the window closes, and no work is at stake.
    pub fn save(&self, home: &Path) {
        if let (Ok(()), Ok(bytes)) = (store::make_folder(home), serde_json::to_vec_pretty(self)) {
            store::write(&home.join(Self::FILE), &bytes).ok();
        }
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.panels.contains(&panel)
    }

    pub fn toggle(&mut self, panel: Panel) {
        if !self.panels.remove(&panel) {
            self.panels.insert(panel);
        }
    }

    pub fn step_text_size(&mut self, steps: i8) {
        self.text_steps =
            self.text_steps.saturating_add(steps).clamp(*Self::TEXT_STEPS.start(), *Self::TEXT_STEPS.end());
    }

    pub fn csv_dialect(&self) -> Dialect {
        match self.decimal_comma.unwrap_or_else(platform::uses_decimal_comma) {
            true => Dialect::CommaSpreadsheet,
            false => Dialect::Spreadsheet,
        }
    }

    pub fn wants_less_motion(&self) -> bool {
        self.less_motion.unwrap_or_else(platform::prefers_less_motion)
    }

    pub fn zoom_factor(&self) -> f32 {
        1.0 + 0.1 * f32::from(self.text_steps)
    }

    pub fn note_recent(&mut self, path: &Path) {
        const MOST_KEPT: usize = 8;
        // JSON cannot hold a path that is not Unicode.
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
            self.recent_files.retain(|other| *other != path);
            self.recent_files.insert(0, path);
            self.recent_files.truncate(MOST_KEPT);
        }
    }
}
