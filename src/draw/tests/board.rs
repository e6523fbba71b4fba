//! Boards, with their plates, hands and marks.

use image::imageops;
use strum::VariantArray;

use super::{clearly_different_pixels, decoded, scene, scene_of, small_and_grey};
use crate::draw::text::drawable;
use crate::draw::theme::{self, Shade};
use crate::draw::{Banner, Drawing, Scene, layout};
use crate::draw::{characters, pieces};
use crate::model::PieceSet;
use crate::model::Theme;
use crate::rules::board::Surface;
use crate::rules::{Kind, Side};
use std::collections::HashSet;

#[test]
fn every_checker_of_a_tall_stack_shows_on_a_phone() {
    let picture = |stack: &str| {
        let position = format!("1({stack})8/10/10/10/10/10/10/10/10/10 w 0-0");
        small_and_grey(&scene("byte10", &position))
    };
    let all_black = picture("bbbbbbb");
    for level in 0..7 {
        let mut stack = "bbbbbb".to_owned();
        stack.insert(level, 'w');
        let different = clearly_different_pixels(&all_black, &picture(&stack));
        assert!(different >= 30, "{stack}");
    }
}

#[test]
fn squares_have_the_colours_of_their_theme_and_a1_is_dark() {
    let mut scene = scene("atoms", "8/8/8/8/8/8/8/8 w 0");
    for &theme in Theme::VARIANTS {
        scene.theme = theme;
        let picture = decoded(&scene);
        assert_eq!(picture[(80, 774)].0, theme.square(Shade::Dark));
        assert_eq!(picture[(160, 774)].0, theme.square(Shade::Light));
    }
}

#[test]
fn black_sees_the_board_from_the_other_side() {
    let mut scene = scene("gounki", "7r/8/8/8/8/8/8/R7 b");
    assert_eq!(decoded(&scene)[(80, 774)].0, theme::WHITE_PIECE);
    scene.viewer = Side::Black;
    assert_eq!(decoded(&scene)[(80, 774)].0, theme::BLACK_PIECE);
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
    let right_edge = |scene| imageops::crop_imm(&decoded(scene), 665, 0, 39, 910).to_image();
    assert!(right_edge(&short) == right_edge(&long));
}

fn start_of(id: &str) -> Scene {
    scene_of(&*Kind::from_id(id).unwrap().start())
}

/// Sente holds a rook and two pawns, and Gote a pawn.
fn game_with_hands() -> Box<dyn crate::rules::Game> {
    let shogi = Kind::from_id("shogi").unwrap().start();
    shogi.set_up("4k4/9/9/9/9/9/2+p6/9/4K4[RPPp] w").unwrap()
}

#[test]
fn a_board_of_points_has_lines_through_them_and_a_plain_board_between_its_squares() {
    // The squares are 71 pixels, and the board starts at (40, 174).
    let centre_of_b9 = (146, 280);
    let corner_of_b9 = (111, 316);
    let light = Theme::Wood.square(Shade::Light);
    let mut scene = start_of("xiangqi");
    let points = decoded(&scene);
    assert_eq!(points[centre_of_b9].0, theme::INK);
    assert_eq!(points[corner_of_b9].0, light);
    scene.diagram.geometry.surface = Surface::Plain;
    let plain = decoded(&scene);
    assert_eq!(plain[centre_of_b9].0, light);
    assert_eq!(plain[corner_of_b9].0, theme::INK);
}

#[test]
fn only_the_outer_files_cross_the_river_from_either_side() {
    let mid_river = 174 + 5 * 71;
    let is_ruled = |id, viewer, x| {
        let scene = Scene {
            viewer,
            ..start_of(id)
        };
        decoded(&scene)[(x, mid_river)].0 == theme::INK
    };
    for viewer in Side::BOTH {
        assert!(is_ruled("xiangqi", viewer, 75));
        assert!(!is_ruled("xiangqi", viewer, 146));
        assert!(is_ruled("janggi", viewer, 146));
    }
}

#[test]
fn each_hand_is_drawn_at_its_owners_edge() {
    // On the first piece of each hand, beside its letter.
    let far = (59, 180);
    let near = (59, 950);
    let mut scene = scene_of(&*game_with_hands());
    assert_eq!(decoded(&scene)[far].0, theme::WHITE_PIECE);
    assert_eq!(decoded(&scene)[near].0, theme::INK);
    scene.viewer = Side::Black;
    assert_eq!(decoded(&scene)[far].0, theme::INK);
    assert_eq!(decoded(&scene)[near].0, theme::WHITE_PIECE);
}

#[test]
fn an_advised_drop_is_framed_in_the_hand() {
    let game = game_with_hands();
    let mut scene = scene_of(&*game);
    let on_frame = (42, 925);
    assert_ne!(decoded(&scene)[on_frame].0, theme::ACCENT);
    scene.choices.advice = game.read("R@c5").ok();
    assert_eq!(decoded(&scene)[on_frame].0, theme::ACCENT);
}

#[test]
fn text_shows_the_hands() {
    let text = scene_of(&*game_with_hands()).plain_text();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[0], "    [p]");
    assert_eq!(lines[7], "  3  ·   ·   +p  ·   ·   ·   ·   ·   ·");
    assert_eq!(lines[11], "    [R P×2]");
}

#[test]
fn no_two_pieces_of_a_game_look_alike_in_either_set() {
    let all_of_shogi = "4k4/9/rbgsnlp2/+r+b+s+n+l+p3/9/+S+N+L+P5/GSNP5/9/4K4[] w";
    for id in ["chaturanga", "makruk", "xiangqi", "janggi", "shogi"] {
        let start = Kind::from_id(id).unwrap().start();
        let diagram = start.set_up(all_of_shogi).unwrap_or(start).diagram();
        let men: HashSet<_> = diagram.pieces.iter().map(|(_, piece)| piece).collect();
        for set in [PieceSet::Readable, PieceSet::Traditional] {
            let dress = pieces::Dress {
                set,
                viewer: Side::White,
            };
            let pixels = |piece| pieces::piece(piece, dress, 71).pixmap.data().to_vec();
            let looks: HashSet<_> = men.iter().copied().map(pixels).collect();
            assert_eq!(looks.len(), men.len(), "{id} {set:?}");
        }
        for character in men
            .iter()
            .filter_map(|piece| piece.traditional?.character())
        {
            assert!(
                characters::outline(character, (0.0, 0.0), 40.0).is_some(),
                "{character}"
            );
        }
    }
}

#[test]
fn every_kind_of_picture_grows_with_its_board() {
    let scene = start_of("xiangqi");
    let two = vec![scene.clone(), scene.clone()];
    let panel = Scene {
        caption: Some("One".into()),
        ..scene.clone()
    };
    for (drawing, size) in [
        (Drawing::Board(Box::new(scene)), (704, 980)),
        (Drawing::Film(two), (704, 980)),
        (Drawing::Sheet(None, vec![panel; 2]), (1408, 840)),
    ] {
        let file = drawing.encode();
        let picture = image::load_from_memory(&file.bytes).unwrap().into_rgb8();
        assert_eq!(file.size, size);
        assert_eq!(picture.dimensions(), size);
    }
}

#[test]
fn each_part_of_the_banner_shows_on_a_phone_and_stays_inside_it() {
    let blank = scene("atoms", "8/8/8/8/8/8/8/8 w 0");
    let parts: [fn(&mut Banner) -> &mut String; 3] = [
        |banner| &mut banner.title,
        |banner| &mut banner.last_move,
        |banner| &mut banner.status,
    ];
    let right_edge =
        |scene: &Scene| imageops::crop_imm(&decoded(scene), 684, 0, 20, 910).to_image();
    for part in parts {
        let mut written = blank.clone();
        *part(&mut written.banner) = "Byte".into();
        let different =
            clearly_different_pixels(&small_and_grey(&blank), &small_and_grey(&written));
        assert!(different >= 60, "{different}");
        *part(&mut written.banner) = "W".repeat(500);
        assert!(right_edge(&blank) == right_edge(&written));
    }
}

#[test]
fn a_framed_square_keeps_its_number_legible() {
    let mut scene = scene_of(&*Kind::from_id("polish").unwrap().start());
    let square = scene.diagram.geometry.square_numbered(32).unwrap();
    scene.choices.pieces.push(square);
    let (x, y) = layout::Layout::of(&scene).corner_of(scene.place_of(square));
    let number = imageops::crop_imm(&decoded(&scene), x as u32, y as u32, 26, 18).to_image();
    let count = |colour| number.pixels().filter(|pixel| pixel.0 == colour).count();
    assert!(count(theme::TEXT) > 50 && count(theme::ACCENT) > 150);
    assert_eq!(count(theme::INK), 0);
}

#[test]
fn moves_that_end_on_one_square_each_show_their_number() {
    let start = Kind::from_id("chess").unwrap().start();
    let game = start.set_up("7k/P7/8/8/8/8/8/K7 w - - 0 1").unwrap();
    let mut scene = scene_of(&*game);
    scene.choices.numbered = game
        .moves()
        .into_iter()
        .map(|info| ("1".into(), info))
        .collect();
    let all_ones = small_and_grey(&scene);
    for index in 0..scene.choices.numbered.len() {
        let mut changed = scene.clone();
        changed.choices.numbered[index].0 = "4".into();
        assert!(
            clearly_different_pixels(&all_ones, &small_and_grey(&changed)) >= 8,
            "{index}"
        );
    }
}
