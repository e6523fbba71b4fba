//! Each format, played to its end.

use super::*;

#[test]
fn a_round_robin_starts_at_once_and_breaks_ties_by_sonneborn_berger() {
    let mut chat = Chat::in_tournament("name:Winter Cup", 4);
    assert_eq!(chat.undecided().len(), 6);
    for (winner, loser) in [(2, 1), (1, 3), (1, 4), (2, 3), (4, 2)] {
        assert_eq!(chat.wins(winner, loser), "");
    }
    assert_has(&chat.wins(3, 4), "@p2 wins!");
    assert_eq!(chat.table(), "p2 2 3, p1 2 2, p4 1 2, p3 1 1");
    chat.expect("cat: profile @p2", "Won Winter Cup");
    assert!(!chat.run("cat: profile @p1").contains("Won"));
    chat.expect("cat: leaderboard chess", "p2");
    chat.expect("cat: tournament export", "the 6 games");
}

#[test]
fn more_than_ten_play_in_groups_by_rating_each_with_its_winner() {
    let mut chat = Chat::new();
    chat.run("p11: challenge chess @p1 white; p1: accept");
    chat.lose(1, "p1");
    chat.enter("", 11);
    chat.run("org: tournament start");
    let news = chat.settle();
    assert_has(&news, "group A\np11, p2, p3, p4, p5, p6\n15 games");
    assert_has(&news, "group B\np7, p8, p9, p10, p1\n10 games");
    chat.expect("p8: tournament standings", "group B");

    for (id, _) in chat.undecided() {
        let game = chat.game(id);
        let mut names = Side::BOTH.map(|side| game.person(side).user);
        names.sort();
        chat.lose(id, &names[1]);
    }
    assert_has(&chat.settle(), "The winners: @p11, @p1!");
}

#[test]
fn a_swiss_pairs_each_round_when_the_last_has_ended() {
    let mut chat = Chat::in_tournament("rounds:3", 5);
    assert_eq!(chat.undecided(), [(1, [1, 3]), (2, [4, 2])]);
    assert_eq!(chat.wins(1, 3), "");
    let news = chat.wins(2, 4);
    assert_has(&news, "round 2 of 3");
    assert_has(&news, "@p4, you have the bye");
    chat.favourites_win();
    assert_has(&chat.favourites_win(), "@p1 wins!");
    assert_eq!(chat.state(), TournamentState::Over);
    assert_eq!(chat.sheet().byes.len(), 3);
}

#[test]
fn a_swiss_has_no_more_rounds_than_opponents() {
    let mut chat = Chat::in_tournament("rounds:9", 2);
    assert_has(&chat.favourites_win(), "@p1 wins!");
    assert_eq!(chat.sheet().tournament.rounds, Some(1));
}

#[test]
fn a_round_that_was_paired_from_stale_results_is_paired_again() {
    let mut chat = Chat::new();
    chat.enter("swiss", 4);
    chat.run("org: tournament start");
    chat.club.tick(Platform::Console, chat.now).unwrap();
    let stale = chat.club.unpaired_rounds(true).unwrap().remove(0);
    let hand_in = |chat: &mut Chat| {
        chat.club
            .round_paired(&stale, stale.pair().as_ref(), chat.now)
            .unwrap()
    };

    chat.run("p1: tournament leave");
    assert!(hand_in(&mut chat).is_empty());
    chat.settle();
    assert!(hand_in(&mut chat).is_empty());
    assert_eq!(chat.undecided().len(), 1);
    assert_eq!(chat.game_between(2, 3), 1);
}

#[test]
fn a_knockout_gives_byes_to_the_top_seeds_and_replays_a_draw() {
    let mut chat = Chat::in_tournament("knockout", 3);
    let [(_, [white, black])] = chat.undecided()[..] else {
        panic!("one game is due");
    };
    assert_eq!(white + black, 5);
    chat.draws(2, 3);
    assert_eq!(chat.undecided(), [(2, [black, white])]);
    assert_has(&chat.wins(3, 2), "round 2 of 2");
    chat.draws(1, 3);
    assert_has(&chat.draws(1, 3), "@p1 wins!");
    chat.expect("cat: tournament standings", "Final");
}

#[test]
fn every_game_can_be_played_in_a_tournament() {
    for kind in Kind::all() {
        let mut chat = Chat::new();
        chat.run(&format!("org: tournament create {}", kind.id()));
        chat.run("p1: tournament join; p2: tournament join; org: tournament start");
        chat.settle();
        assert_has(&chat.wins(2, 1), "@p2 wins!");
        chat.expect("p1: tournament export", "the game of");
    }
}

#[test]
fn a_restart_after_any_step_starts_no_game_twice() {
    let mut chat = Chat::new();
    chat.enter("", 10);
    chat.run("org: tournament start");
    for _ in 0..12 {
        chat.restart_after(SignedDuration::from_secs(5));
    }
    assert_eq!(chat.undecided().len(), 45);
    assert!((1..=45).all(|id| chat.game(id).is_running()));
    assert_eq!(chat.settle(), "");
    chat.expect("ann: challenge byte", "#46");
}
