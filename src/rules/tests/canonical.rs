//! Canonical keys, which are stored and so must never change.

use super::examples::game;
use crate::rules::{Kind, position_key};

#[test]
fn a_position_has_the_key_of_its_mirror_images_and_of_no_other() {
    let key = |fen| game("chess", fen).canonical_key(0);
    let position = key("8/8/4k3/8/8/8/1P6/K7 w - - 0 1");
    assert_eq!(position, "a1+K b2+P e6-K ");
    assert_eq!(position, key("8/8/3k4/8/8/8/6P1/7K w - - 9 30"));
    assert_eq!(position, key("k7/1p6/8/8/8/4K3/8/8 b - - 0 1"));
    assert_ne!(position, key("8/8/4k3/8/8/8/1P6/K7 b - - 0 1"));
    assert_ne!(position, key("8/8/4k3/8/8/1P6/8/K7 w - - 0 1"));
}

#[test]
fn stored_keys_are_those_of_the_first_release() {
    for (id, position, key) in [
        ("atoms", "8/8/8/3b4/3ww3/8/8/8 b 22", 2138631317828292557),
        ("byte", "8/8/8/8/3(bbw)4/2b5/8/8 w 0-0", 3733423107699507271),
        ("gounki", "s7/8/8/8/8/2(RRS)5/8/8 w", 2243694955486570831),
        (
            "chess",
            "8/8/4k3/8/8/8/1P6/K7 w - - 0 1",
            2186048668669388829,
        ),
        ("polish", "B:WK46,32:B1", 2153687230776912871),
    ] {
        let kind = Kind::from_id(id).unwrap();
        assert_eq!(position_key(kind, &*game(id, position), 0), key, "{id}");
    }
}

#[test]
fn a_board_that_is_not_square_is_mirrored_but_not_turned() {
    let key = |position| game("xiangqi", position).canonical_key(0);
    let position = key("4k4/9/9/9/9/9/9/9/9/R2K5 w");
    assert_eq!(position, "a1+R d1+K e10-K ");
    assert_eq!(position, key("4k4/9/9/9/9/9/9/9/9/5K2R w"));
    assert_ne!(position, key("4k4/9/9/9/9/9/9/9/R8/3K5 w"));
}

#[test]
fn the_hands_are_part_of_the_key() {
    let key = |hands| game("shogi", &format!("4k4/9/9/9/9/9/9/9/4K4{hands}")).canonical_key(0);
    let position = key("[PPp] w");
    assert_eq!(position, key("[Ppp] b"));
    assert_ne!(position, key("[Ppp] w"));
    assert_ne!(position, key("[] w"));
}
