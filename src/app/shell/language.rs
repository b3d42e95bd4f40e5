//! Which language the window speaks, and changing it.

use std::path::Path;

use super::{App, Dispatched};
use crate::app::platform;
use crate::app::state::palette_item::PaletteItems;
use crate::app::state::settings::Settings;
use crate::app::world_view::voice::Voice;
use crate::brain::Brain;
use crate::language::Language;

/// One that this thread was already told to speak, as by a flag, or else the one in the settings.
pub(super) fn asked_for(settings: &Settings) -> Option<Language> {
    let current = Some(Language::current()).filter(|it| *it != Language::ENGLISH);
    current.or_else(|| Language::for_tag(settings.language.as_deref()?))
}

/// Speaks the system's language, unless another was asked for. The program calls this before `App::new`,
/// which never asks the system itself, so that tests read the same on every machine.
pub(super) fn follow_system(home: &Path) {
    asked_for(&Settings::load(home)).or_else(platform::system_language).unwrap_or_default().speak();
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

    /// The menu names every language, and this one may be in an alphabet that the typeface lacks.
    pub(super) fn cover_language(&mut self) {
        self.cover(&Language::all().map(Language::name).collect::<String>());
        self.cover(self.window.language.credit());
    }

    /// Drops all that holds words from one frame to the next. The canvas sees to its own, and keeps its view.
    fn word_afresh(&mut self) -> Dispatched {
        let editor = &mut self.editor;
        (editor.sentences, editor.windows.finder, editor.windows.side_by_side) = Default::default();
        // While there are answers the world is paused, and then the bubble never lags.
        if !editor.voice.is_answering(self.sessions.shown()) {
            editor.voice = Voice::default();
        }
        self.window.notice.clear();
        self.window.palette_items = PaletteItems::new(Brain::clone(self.window.palette_items.library()))?;
        self.refresh_lists();
        Ok(())
    }
}
