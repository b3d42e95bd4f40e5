//! A brain, its world and its seed in the fragment of an address.

use base64::Engine;
use petworld::internal::files::{Contents, lesson_file, link};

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
    let link = link_to(&["forager"]);
    let wrapped = format!(" {}\r\n{}.\n", link[..70].replace('=', "%3D"), &link[70..]);
    assert!(link::is_link(&wrapped) && link::unpack(&wrapped).is_ok());
}

#[test]
fn a_link_that_is_cut_off_anywhere_or_altered_says_so() {
    let link = link_to(&["wanderer"]);
    for length in link.find("#pw").unwrap() + 3..link.len() {
        assert_eq!(
            refusal(&link[..length]),
            "The link: It is cut off or damaged. Ask for it again, and copy all of it."
        );
    }
    assert!(refusal(&format!("{}AAAA{}", &link[..200], &link[204..])).contains("damaged"));
    assert!(refusal(&link.replace("#pw1=", "#pw2=")).contains("newer Petworld"));
    assert!(refusal("https://school.example").contains("not a Petworld link"));
}

#[test]
fn a_link_that_is_too_big_is_refused_packed_or_unpacked() {
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 100 << 20], 1);
    let bomb = format!("#pw1={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb));
    for link in [bomb, format!("#pw1={}", "A".repeat(2_000_001))] {
        assert!(refusal(&link).contains("The limit for a link"));
    }
    assert!(link::pack("", &"x".repeat(17 << 20)).is_err());
}
