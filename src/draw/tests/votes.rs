//! The tally of a vote, on a board.

use image::RgbImage;

use super::{Change, decoded, difference_on_a_phone, scene_of};
use crate::draw::Scene;
use crate::draw::layout::Layout;
use crate::draw::theme::{ACCENT, Colour, GOLD};
use crate::rules::{Action, Game, Kind, MoveInfo, Side, Square};

fn game(id: &str, position: &str) -> Box<dyn Game> {
    Kind::from_id(id).unwrap().start().set_up(position).unwrap()
}

/// One vote for each move.
fn tally(game: &dyn Game, moves: impl IntoIterator<Item = MoveInfo>) -> Scene {
    let mut scene = scene_of(game);
    scene.choices.votes = moves.into_iter().take(5).map(|info| (1, info)).collect();
    scene
}

fn area_of(colour: Colour, picture: &RgbImage) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == colour).count()
}

/// Changes each count in turn, which must show on a phone and in a place of its own.
fn assert_every_count_shows(scene: &Scene) {
    let before = decoded(scene);
    let mut places: Vec<Change> = Vec::new();
    for (index, (_, info)) in scene.choices.votes.iter().enumerate() {
        let mut changed = scene.clone();
        changed.choices.votes[index].0 += 3;
        let after = decoded(&changed);
        let different = difference_on_a_phone(&before, &after);
        assert!(different >= 12, "{info:?}: {different}");
        let place = Change::between(&before, &after);
        let is_clear = places.iter().all(|other| !place.overlaps(*other));
        assert!(is_clear, "{info:?}");
        places.push(place);
    }
}

#[test]
fn every_count_shows_in_every_game_from_either_side() {
    for (kind, viewer) in Kind::all().zip([Side::White, Side::Black].into_iter().cycle()) {
        let game = kind.start();
        let mut scene = tally(&*game, game.moves());
        scene.viewer = viewer;
        assert_every_count_shows(&scene);
    }
}

#[test]
fn five_long_counts_show_on_a_corner_square_of_the_largest_board() {
    let game = Kind::from_id("polish").unwrap().start();
    let route = vec![Square::new(0, 0)];
    let info = MoveInfo::on_board(String::new(), Action::Step, Square::new(1, 1), route);
    for viewer in [Side::White, Side::Black] {
        let mut scene = scene_of(&*game);
        scene.viewer = viewer;
        scene.choices.votes = vec![(1001, info.clone()); 5];
        assert_every_count_shows(&scene);
    }
}

#[test]
fn promotions_on_one_square_are_told_apart() {
    let game = game("chess", "7k/P7/8/8/8/8/8/K7 w - - 0 1");
    let promotions = ["a7a8q", "a7a8r", "a7a8b", "a7a8n"].map(|text| game.read(text).unwrap());
    let mut scene = tally(&*game, promotions);
    assert_every_count_shows(&scene);
    let queen_leads = decoded(&scene);
    scene.choices.votes.swap(0, 3);
    assert!(difference_on_a_phone(&queen_leads, &decoded(&scene)) >= 12);
}

#[test]
fn the_last_move_has_no_arrow_among_those_of_the_votes() {
    let mut game = Kind::from_id("chess").unwrap().start();
    game.play("e2e4").unwrap();
    assert!(area_of(ACCENT, &decoded(&scene_of(&*game))) > 0);
    let scene = tally(&*game, game.read("e7e5"));
    assert_eq!(area_of(ACCENT, &decoded(&scene)), 0);
}

#[test]
fn the_leader_is_plainly_the_boldest() {
    let game = Kind::from_id("chess").unwrap().start();
    let moves = ["a2a4", "h2h4"].map(|text| game.read(text).unwrap());
    let picture = decoded(&tally(&*game, moves));
    assert!(area_of(GOLD, &picture) > 2 * area_of(ACCENT, &picture));
}

#[test]
fn an_arrow_passes_every_stop_of_its_route() {
    let game = Kind::from_id("polish").unwrap().start();
    let start = Square::new(4, 2);
    // A capture that ends where it began.
    let turns = [Square::new(6, 4), Square::new(4, 6), Square::new(2, 4)];
    let route = [&turns[..], &[start]].concat();
    let info = MoveInfo::on_board(String::new(), Action::Capture, start, route);
    for viewer in [Side::White, Side::Black] {
        let mut scene = tally(&*game, [info.clone()]);
        scene.viewer = viewer;
        let picture = decoded(&scene);
        for square in turns {
            let (x, y) = Layout::of(&scene).centre_of(scene.place_of(square));
            assert_eq!(picture[(x as u32, y as u32)].0, GOLD);
        }
    }
}

#[test]
fn an_exit_is_counted_beyond_the_edge_that_the_piece_leaves_by() {
    let game = game("gounki", "R7/8/8/7r/8/8/8/8 w");
    let mut moves = game.moves();
    moves.retain(|info| info.action == Action::Exit);
    for viewer in [Side::White, Side::Black] {
        let mut scene = tally(&*game, moves.clone());
        scene.viewer = viewer;
        let before = decoded(&scene);
        scene.choices.votes[0].0 = 4;
        let count = Change::between(&before, &decoded(&scene));
        let layout = Layout::of(&scene);
        let top = layout.corner.1 as u32;
        match viewer {
            Side::White => assert!(count.bottom < top),
            Side::Black => assert!(count.top > top + layout.board_height as u32),
        }
    }
}

#[test]
fn moves_without_a_route_are_counted_too() {
    let game = Kind::from_id("atoms").unwrap().start();
    let square = Square::new(3, 3);
    let moves = [
        MoveInfo::pass(String::new()),
        MoveInfo::drop(String::new(), 'A', square),
        MoveInfo::on_board(String::new(), Action::Remove, square, vec![]),
        MoveInfo::on_board(String::new(), Action::Step, square, vec![square]),
    ];
    let mut scene = tally(&*game, moves);
    assert_every_count_shows(&scene);
    for (count, _) in &mut scene.choices.votes {
        *count = u32::MAX - 4;
    }
    assert_every_count_shows(&scene);
}
