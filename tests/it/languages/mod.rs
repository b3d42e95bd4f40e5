//! Every catalogue is whole and up to date, and no language changes a file or a run.
//! `UPDATE_LANGUAGES=1 cargo test catalogue` rewrites the catalogues to fit the source.

mod extract;
pub mod made_up;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use extract::{Key, Messages};
use petworld::internal::brain::{Brain, Edit, name_meant, unused_name};
use petworld::internal::files::{BrainFile, built_in, lesson_file, link, project_file};
use petworld::internal::language::{Language, crossed_name, evolved_name, localised, parse_po};
use petworld::internal::nodes::Namespace;
use polib::catalog::Catalog;
use polib::message::{Message, MessageView};

use crate::support::*;

static MESSAGES: LazyLock<Messages> = LazyLock::new(Messages::gather);

pub fn text_of(language: Language) -> String {
    std::fs::read_to_string(project_path(&format!("languages/{}.po", language.code()))).unwrap()
}

fn parsed(text: &str) -> Catalog {
    parse_po(text).unwrap()
}

fn key_of(message: &dyn MessageView) -> Key {
    Key {
        context: message.msgctxt().unwrap_or_default().to_owned(),
        english: message.msgid().to_owned(),
        plural: message.msgid_plural().ok().map(str::to_owned),
    }
}

fn forms_of(message: &dyn MessageView) -> Vec<String> {
    message.msgstr_plural().cloned().unwrap_or_else(|_| vec![message.msgstr().unwrap().to_owned()])
}

/// Each form of each message in a catalogue of two plural forms, with its English.
#[cfg(feature = "gui")]
pub fn pairs_in(text: &str) -> Vec<(String, String)> {
    let pairs_of = |message: &dyn MessageView| {
        let key = key_of(message);
        forms_of(message).into_iter().zip([key.english].into_iter().chain(key.plural))
    };
    parsed(text).messages().flat_map(pairs_of).collect()
}

fn blanks(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

fn faults(catalogue: &Catalog, wanted: &Messages) -> Vec<String> {
    let have: BTreeSet<Key> = catalogue.messages().map(key_of).collect();
    let missing = wanted.0.keys().filter(|key| !have.contains(key));
    let mut faults: Vec<String> = missing.map(|key| format!("missing: {}", key.english)).collect();
    for message in catalogue.messages() {
        let (key, forms) = (key_of(message), forms_of(message));
        let needed = blanks(key.plural.as_ref().unwrap_or(&key.english));
        let count = if key.plural.is_some() { catalogue.metadata.plural_rules.nplurals } else { 1 };
        let fault = if !wanted.0.contains_key(&key) {
            "stale"
        } else if message.is_fuzzy() || forms.len() != count || forms.iter().any(String::is_empty) {
            "not translated"
        } else if blanks(&forms[count - 1]) != needed
            || forms.iter().any(|form| !blanks(form).is_subset(&needed))
        {
            "other blanks"
        } else {
            continue;
        };
        faults.push(format!("{fault}: {}", key.english));
    }
    faults
}

/// With just the wanted messages, and those of its translations that still apply.
fn updated(old: &Catalog, wanted: &Messages) -> Catalog {
    let mut new = Catalog::new(old.metadata.clone());
    for (key, file) in &wanted.0 {
        let context = Some(key.context.as_str()).filter(|context| !context.is_empty());
        let known = old.find_message(context, &key.english, key.plural.as_deref());
        let mut forms = known.map(forms_of).unwrap_or_default();
        let mut builder =
            if key.plural.is_some() { Message::build_plural() } else { Message::build_singular() };
        if let Some(plural) = &key.plural {
            forms.resize(old.metadata.plural_rules.nplurals, String::new());
            builder.with_msgid_plural(plural.clone()).with_msgstr_plural(forms);
        } else {
            builder.with_msgstr(forms.pop().unwrap_or_default());
        }
        if let Some(known) = known {
            builder
                .with_flags(known.flags().clone())
                .with_translator_comments(known.translator_comments().to_owned());
        }
        new.append_or_update(
            builder
                .with_source(file.clone())
                .with_msgctxt(key.context.clone())
                .with_msgid(key.english.clone())
                .done(),
        );
    }
    new
}

#[test]
fn each_catalogue_has_every_message_and_no_other() {
    let mut all: Vec<String> = Vec::new();
    for language in Language::all().skip(1) {
        if std::env::var_os("UPDATE_LANGUAGES").is_some() {
            let path = project_path(&format!("languages/{}.po", language.code()));
            polib::po_file::write_to_file(&updated(&parsed(&text_of(language)), &MESSAGES), &path).unwrap();
        }
        all.extend(
            faults(&parsed(&text_of(language)), &MESSAGES)
                .iter()
                .map(|it| format!("{} {it}", language.code())),
        );
    }
    let advice = match std::env::var_os("UPDATE_LANGUAGES") {
        Some(_) => "The catalogues are up to date. Now translate these",
        None => "Run UPDATE_LANGUAGES=1 cargo test catalogue, and translate what is new",
    };
    assert!(all.is_empty(), "{advice} ({} in all): {:#?}", all.len(), &all[..all.len().min(60)]);
}

#[test]
fn each_kind_of_fault_in_a_catalogue_is_seen() {
    let code = r#"f(tr!("Save"), [msg!("verb" => "Step")]); tr_n!("a {thing}", "{n} {thing}", n, thing = tr!("Rock"));"#;
    let mut wanted = Messages::default();
    wanted.add_code(code.parse().unwrap(), "code.rs");
    let catalogue = parsed(
        r#"msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Step"
msgstr "Paso"

msgid "Save"
msgstr ""

msgid "Rock"
msgstr "Roca"

msgid "a {thing}"
msgid_plural "{n} {thing}"
msgstr[0] "una {thing}"
msgstr[1] "{n} {cosa}"
"#,
    );
    let expected = ["missing: Step", "stale: Step", "not translated: Save", "other blanks: a {thing}"];
    assert_eq!(faults(&catalogue, &wanted), expected);
    let left = ["not translated: Save", "not translated: Step", "other blanks: a {thing}"];
    assert_eq!(faults(&updated(&catalogue, &wanted), &wanted), left);
}

#[test]
fn each_language_names_itself_and_says_who_translated_it() {
    let names: BTreeSet<&str> = Language::all().map(Language::name).collect();
    let credits: BTreeSet<&str> = Language::all().map(Language::credit).collect();
    assert!(names.is_superset(&["Deutsch", "English", "Español"].into()));
    assert_eq!([names.len(), credits.len()], [Language::all().count(); 2]);
}

#[test]
fn a_language_is_found_by_any_spelling_of_its_tag() {
    let found = ["de", "DE-at", "es_MX.UTF-8", "es-419", "en-GB", "xx", ""]
        .map(|tag| Language::for_tag(tag).map(Language::code));
    assert_eq!(found, [Some("de"), Some("de"), Some("es"), Some("es"), Some("en"), None, None]);
}

#[test]
fn shipped_names_are_translated_and_a_learners_own_are_not() {
    made_up::LANGUAGE.during(|| {
        assert_eq!(
            ["Wander", "Wander 2", "Noodle", "Noodle 2"].map(localised),
            ["Ẃàëñďëéŕ", "Ẃàëñďëéŕ 2", "Noodle", "Noodle 2"]
        );
    });
}

#[test]
fn no_two_experts_in_the_palette_share_a_name() {
    let library = built_in::library().unwrap().brain;
    for language in Language::all() {
        let mut seen = BTreeSet::new();
        let names = library.experts.keys().map(|name| language.during(|| localised(name).to_lowercase()));
        let twice: Vec<String> = names.filter(|name| !seen.insert(name.clone())).collect();
        assert!(twice.is_empty(), "{}: {twice:?}", language.code());
    }
}

#[test]
fn files_links_and_reports_are_the_same_in_every_language() {
    let everything = || {
        let mut texts: Vec<String> =
            built_in::lessons().unwrap().iter().map(|it| lesson_file::write(it)).collect();
        let examples = built_in::brain_names().map(|name| built_in::example(name).unwrap());
        for project in examples.chain(built_in::projects_to_explore().unwrap()) {
            let mut run =
                petworld::Project::from_text(&project_file::write(&project)).unwrap().start().unwrap();
            run.advance(5).unwrap();
            texts.push(serde_json::to_string(&run.report()).unwrap());
            texts.push(BrainFile::from((**project.brain()).clone()).formatted());
            texts.push(link::pack("", &project_file::write(&project), link::Packing::Short).unwrap());
        }
        texts
    };
    let english = everything();
    // German has a decimal comma.
    for language in [*made_up::LANGUAGE, Language::for_tag("de").unwrap()] {
        for (english, other) in english.iter().zip(language.during(everything)) {
            assert_eq!(*english, other);
        }
    }
}

#[test]
fn a_shipped_phrase_stays_in_the_learners_language_when_its_input_is_renamed() {
    let (library, german) = (built_in::library().unwrap().brain, Language::for_tag("de").unwrap());
    let rename = Edit::RenameInput { from: "ticks".into(), to: "neu".into() };
    let (before, after) = german.during(|| {
        let phrase =
            |brain: &Brain| localised(&brain.expert("Older than?").unwrap().wording.phrase).into_owned();
        (phrase(&library), phrase(&library.edited("Older than?", &rename).unwrap()))
    });
    assert!(before.contains("{ticks}") && after == before.replace("{ticks}", "{neu}"), "{after}");
}

#[test]
fn a_new_name_is_the_same_in_every_language() {
    made_up::LANGUAGE.during(|| assert_eq!(unused_name("Wander", [&*localised("Wander")]), "Wander"));
}

#[test]
fn names_that_petworld_makes_are_stored_in_english_and_displayed_in_translation() {
    Language::for_tag("es").unwrap().during(|| {
        let made = [evolved_name("Rabbit evolved", 40), crossed_name("Rabbit", "Noodle")];
        assert_eq!(made, ["Rabbit evolved", "Rabbit × Noodle"]);
        let pairs = [
            ("Rabbit evolved 2", "Evolución de Conejo 2"),
            ("Rabbit × Noodle 3", "Conejo × Noodle 3"),
            ("Step away near rocks", "Paso lejos de las piedras cercanas"),
            ("Go toward home, go by chance", "Ir hacia casa, Ir al azar"),
            ("Eat, and then nap", "Eat, and then nap"),
        ];
        for (stored, displayed) in pairs {
            assert_eq!(localised(stored), displayed);
        }
        let endless = "a × ".repeat(100_000);
        assert_eq!(localised(&endless), endless);
    });
}

#[test]
fn a_scent_that_only_another_species_uses_is_typed_as_it_is_displayed() {
    let lesson = built_in::lesson("trail").unwrap().unwrap();
    let others = || lesson.world.residents.iter().map(|it| &**it.brain());
    Language::for_tag("de").unwrap().during(|| {
        let meant = ["Krümel", "spur", "Nudel"].map(|typed| name_meant(typed, Namespace::Scents, others()));
        assert_eq!(meant, ["crumbs", "trail", "Nudel"]);
    });
}
