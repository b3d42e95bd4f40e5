//! Finds fonts on this computer for letters that the typeface lacks.

use egui::FontData;

use super::has_letter;

pub(super) fn system_fonts_for(mut missing: Vec<char>) -> Vec<(String, FontData)> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let mut faces: Vec<&fontdb::FaceInfo> = system.faces().collect();
    faces.sort_by_key(|face| {
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            !face.post_script_name.contains("Sans"),
        )
    });
    let mut found: Vec<(String, FontData)> = Vec::new();
    for face in faces {
        if missing.is_empty() {
            break;
        }
        system.with_face_data(face.id, |font, index| {
            if missing.extract_if(.., |letter| has_letter(font, index, *letter)).count() > 0 {
                found.push((
                    face.post_script_name.clone(),
                    FontData { index, ..FontData::from_owned(font.to_vec()) },
                ));
            }
        });
    }
    found
}
