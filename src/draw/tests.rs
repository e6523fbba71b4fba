use image::RgbImage;
use strum::VariantArray;

use super::text::drawable;
use super::*;
use crate::rules::{BySide, Kind, Side};

fn scene(id: &str, position: &str) -> Scene {
    let plate = |_| Plate {
        name: "ann".into(),
        note: String::new(),
        standing: Standing::Waiting,
    };
    Scene {
        diagram: Kind::from_id(id)
            .unwrap()
            .start()
            .set_up(position)
            .unwrap()
            .diagram(),
        last: None,
        viewer: Side::White,
        plates: BySide::from_fn(plate),
        choices: Choices::default(),
        theme: Theme::Wood,
        caption: None,
    }
}

fn decoded(scene: &Scene) -> RgbImage {
    image::load_from_memory(&scene.png()).unwrap().into_rgb8()
}

/// As a phone shows it to someone without colour vision.
fn small_and_grey(scene: &Scene) -> Vec<u8> {
    image::imageops::grayscale(&image::imageops::thumbnail(&decoded(scene), 320, 375)).into_raw()
}

fn clearly_different_pixels(one: &[u8], other: &[u8]) -> usize {
    one.iter()
        .zip(other)
        .filter(|(a, b)| a.abs_diff(**b) > 100)
        .count()
}

#[test]
fn every_checker_of_a_tall_stack_shows_on_a_phone() {
    let picture = |stack: &str| {
        small_and_grey(&scene(
            "byte10",
            &format!("1({stack})8/10/10/10/10/10/10/10/10/10 w 0-0"),
        ))
    };
    let all_black = picture("bbbbbbb");
    for level in 0..7 {
        let stack: String = (0..7)
            .map(|at| if at == level { 'w' } else { 'b' })
            .collect();
        assert!(
            clearly_different_pixels(&all_black, &picture(&stack)) >= 30,
            "{stack}"
        );
    }
}

#[test]
fn squares_have_the_colours_of_their_theme_and_a1_is_dark() {
    for &theme in Theme::VARIANTS {
        let picture = decoded(&Scene {
            theme,
            ..scene("atoms", "8/8/8/8/8/8/8/8 w 0")
        });
        assert_eq!(
            [picture[(80, 690)].0, picture[(160, 690)].0],
            [theme.square(true, false), theme.square(false, false)]
        );
    }
}

#[test]
fn black_sees_the_board_from_the_other_side() {
    let mut scene = scene("gounki", "7r/8/8/8/8/8/8/R7 b");
    assert_eq!(decoded(&scene)[(80, 690)].0, theme::WHITE_PIECE);
    scene.viewer = Side::Black;
    assert_eq!(decoded(&scene)[(80, 690)].0, theme::BLACK_PIECE);
    assert!(scene.terminal_text().contains("h   g   f"));
}

#[test]
fn names_that_the_font_lacks_are_transliterated() {
    assert_eq!(drawable("Żaneta Иванова"), "Żaneta Иванова");
    assert_eq!(drawable("北京"), "Bei Jing");
    assert_eq!(drawable("🦊\n𝓐𝓷𝓷"), "fox face Ann");
}

#[test]
fn a_long_name_stays_on_its_plate() {
    let short = scene("atoms", "8/8/8/8/8/8/8/8 w 0");
    let mut long = short.clone();
    long.plates[Side::White].name = "W".repeat(500);
    let right_edge = |scene| image::imageops::crop_imm(&decoded(scene), 665, 0, 39, 826).to_image();
    assert!(right_edge(&short) == right_edge(&long));
}
