//! Which language the window speaks, and changing it.

use std::path::Path;

use super::{App, Dispatched};
use crate::app::platform;
use crate::app::state::palette_item::PaletteItems;
use crate::app::state::settings::Settings;
use crate::app::ui::notice::Notice;
use crate::app::world_view::voice::Voice;
use crate::brain::Brain;
use crate::language::Language;

/// The one that a flag gave, or else the learner's choice, or else the system's. `App::new` takes the thread's
/// language and never asks the system itself, so that tests read the same on every machine.
pub(super) fn language_at_start(flagged: Option<Language>, home: &Path) -> Language {
    let chosen = || Language::for_tag(&Settings::load(home).language?);
    flagged.or_else(chosen).or_else(platform::system_language).unwrap_or_default()
}

impl App {
    pub(super) fn choose_language(&mut self, language: Language) -> Dispatched {
        self.change_settings(|settings| settings.language = Some(language.code().to_owned()));
        if language != self.window.language {
            self.window.language = language;
            language.speak();
            self.cover_language();
            self.word_afresh()?;
        }
        Ok(())
    }

    /// It may be in an alphabet that the typeface lacks.
    pub(super) fn cover_language(&mut self) {
        self.cover(self.window.language.all_words());
    }

    pub(super) fn cover_language_names(&mut self) {
        self.cover(&Language::all().map(Language::name).collect::<String>());
    }

    /// Drops all that holds words from one frame to the next. The canvas sees to its own, and keeps its view.
    fn word_afresh(&mut self) -> Dispatched {
        let editor = &mut self.editor;
        (editor.sentences, editor.windows.finder, editor.windows.side_by_side) = Default::default();
        // While there are answers the world is paused, and then the bubble never lags.
        if !editor.voice.is_answering(self.sessions.shown()) {
            editor.voice = Voice::default();
        }
        self.window.notice = Notice::default();
        self.window.palette_items = PaletteItems::new(Brain::clone(self.window.palette_items.library()))?;
        self.refresh_lists();
        Ok(())
    }
}
