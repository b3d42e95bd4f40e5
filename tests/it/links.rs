//! A brain, its world and its seed in the fragment of an address.

use base64::Engine;
use petworld::internal::files::{Contents, Opening, built_in, lesson_file, link};

use crate::cli::{json_of, petworld};
use crate::lessons::lesson;

fn link_to(args: &[&str]) -> String {
    petworld(&[&["link", "--site", "https://school.example/pets/#old"], args].concat()).1.trim().to_owned()
}

fn refusal(link: &str) -> String {
    link::unpack(link).unwrap_err().to_string()
}

#[test]
fn a_link_holds_the_brain_the_world_and_the_seed() {
    let link = link_to(&["decider", "--seed", "7", "--set", "sight=9"]);
    assert!(link.starts_with("https://school.example/pets/#pw1=") && link.len() < 16_000, "{}", link.len());
    assert!(
        link.split_once('=').unwrap().1.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
    );
    let Contents::Project(file) = link::unpack(&link).unwrap() else { panic!() };
    assert_eq!(file.project.seed, 7);
    let through_link = json_of(&["run", &link, "--ticks", "200"]);
    assert_eq!(
        through_link,
        json_of(&["run", "decider", "--world", "wilds", "--seed", "7", "--set", "sight=9", "--ticks", "200"])
    );
}

#[test]
fn a_lesson_travels_as_a_link() {
    let Contents::Lesson(unpacked) = link::unpack(&link_to(&["nest"])).unwrap() else { panic!() };
    assert_eq!(lesson_file::write(&unpacked), lesson_file::write(&lesson("nest")));
}

#[test]
fn a_link_outlives_e_mail() {
    for link in [link_to(&["classic"]), link_to(&["classic", "--short"])] {
        let wrapped = format!(" {}\r\n{}.\n", link[..70].replace('=', "%3D"), &link[70..]);
        assert!(link::is_link(&wrapped) && link::unpack(&wrapped).is_ok());
    }
}

#[test]
fn a_link_that_is_cut_off_anywhere_or_altered_says_so() {
    for link in [link_to(&["wanderer"]), link_to(&["fox", "--short"])] {
        for length in link.find("#pw").unwrap() + 3..link.len() {
            assert_eq!(
                refusal(&link[..length]),
                "The link: It is cut off or damaged. Ask for it again, and copy all of it."
            );
        }
        assert!(refusal(&format!("{}AAAA{}", &link[..200], &link[204..])).contains("damaged"));
    }
    assert!(refusal(&link_to(&["wanderer"]).replace("#pw1=", "#pw3=")).contains("newer Petworld"));
    assert!(refusal("https://school.example").contains("not a Petworld link"));
}

#[test]
fn a_link_that_is_too_big_is_refused_packed_or_unpacked() {
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 100 << 20], 1);
    let bomb = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb);
    for mark in ["#pw1=", "#pw2="] {
        for letters in [&bomb, &"A".repeat(2_000_001)] {
            assert!(refusal(&format!("{mark}{letters}")).contains("The limit for a link"));
        }
    }
    assert!(link::pack("", &"x".repeat(17 << 20), link::Packing::Short).is_err());
}

#[test]
fn a_plain_link_may_be_as_long_as_in_release_1_and_a_short_one_as_firefox_allows() {
    let mut noise: Vec<u8> = vec![0; 1_000_000];
    rand::Rng::fill_bytes(&mut <rand_pcg::Pcg64Mcg as rand::SeedableRng>::seed_from_u64(1), &mut noise);
    let text = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(noise);
    assert!(link::pack("", &text, link::Packing::Plain).unwrap().len() > 1_048_576);
    let refusal = link::pack("", &text, link::Packing::Short).unwrap_err().to_string();
    assert!(refusal.contains("1,000,000 letters"), "{refusal}");
}

#[test]
fn a_short_link_holds_what_a_plain_one_does() {
    for name in ["idle", "decider", "nest"] {
        let (short, plain) = (link_to(&[name, "--short"]), link_to(&[name]));
        assert!(short.contains("#pw2=") && short.len() < plain.len());
        assert_eq!(petworld(&["fmt", &short]), petworld(&["fmt", &plain]));
    }
}

#[test]
fn a_typical_lesson_fits_in_2000_letters() {
    let mut lengths: Vec<usize> =
        built_in::lesson_names().map(|name| link_to(&[name, "--short"]).len()).collect();
    lengths.sort();
    assert!(lengths[lengths.len() / 2] < 2000, "{lengths:?}");
}

#[test]
fn only_a_link_that_asks_for_it_opens_the_world_alone() {
    let is_alone = |link: &str| matches!(Opening::of_link(link).unwrap(), Opening::WorldAlone(_));
    let (alone, usual) = (link_to(&["fox", "--short", "--world-alone"]), link_to(&["fox"]));
    assert!(is_alone(&alone) && is_alone(&alone.replace('&', "%26")) && is_alone(&format!("{usual}&world")));
    assert!(!is_alone(&usual) && !is_alone(&format!("{usual}, from me&world")));
    assert_eq!(json_of(&["run", &alone, "--ticks", "20"]), json_of(&["run", &usual, "--ticks", "20"]));
}
