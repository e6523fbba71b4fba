//! Players who do not come, leave or are taken out, and games that do not count.

use super::*;

const NOBODY_WINS: Option<GameResult> = Some(GameResult::Forfeited { winner: None });

fn forfeited_to(winner: Side) -> Option<GameResult> {
    Some(GameResult::Forfeited {
        winner: Some(winner),
    })
}

#[test]
fn a_player_who_never_moves_forfeits_unrated_and_is_withdrawn() {
    let mut chat = Chat::in_tournament("rounds:3 pace:1d", 4);
    chat.wins(2, 4);
    chat.play_on(1, 1);
    let news = chat.wait("1d");
    assert_has(&news, "or you lose on time");
    assert_has(&news, "p1 wins by forfeit");
    assert_has(&news, "p3 did not make a first move, and is withdrawn");
    assert_eq!(chat.result_of(1), forfeited_to(Side::White));
    assert!(!chat.run("cat: leaderboard").contains("p1"));
    assert_eq!(chat.undecided(), [(3, [2, 1])]);
}

#[test]
fn a_player_who_moved_and_then_ran_out_of_time_loses_rated_and_stays_in() {
    let mut chat = Chat::in_tournament("rounds:3 pace:1d", 4);
    chat.wins(2, 4);
    chat.play_on(1, 2);
    chat.wait("1d");
    assert_eq!(chat.result_of(1), Some(GameResult::Won(Side::Black)));
    chat.expect("cat: leaderboard", "p1");
    assert_eq!(chat.undecided().len(), 2);
}

#[test]
fn a_no_show_keeps_the_games_that_they_are_playing() {
    let mut chat = Chat::in_tournament("pace:1d", 3);
    let (played, missed) = (chat.game_between(1, 3), chat.game_between(1, 2));
    chat.wins(2, 3);
    chat.wait("12h");
    chat.play_on(played, 2);
    chat.wait("12h");
    assert_eq!(chat.result_of(missed), forfeited_to(Side::Black));
    assert_has(&chat.wins(1, 3), "@p2 wins!");
}

#[test]
fn a_tournament_to_which_nobody_comes_ends_by_itself() {
    for format in ["round-robin", "swiss", "knockout"] {
        let mut chat = Chat::in_tournament(format, 7);
        chat.wait("30d");
        assert_eq!(chat.state(), TournamentState::Over, "{format}");
        assert_eq!(chat.undecided(), []);
        chat.expect("cat: leaderboard", "Nobody");
    }
}

#[test]
fn leaving_resigns_the_games_under_way_and_forfeits_the_rest() {
    let mut chat = Chat::in_tournament("", 3);
    let (under_way, unplayed) = (chat.game_between(1, 2), chat.game_between(1, 3));
    chat.play_on(under_way, 2);
    chat.expect("p1: [tournament/1/leave]", "Do you want to?");
    chat.settle();
    assert_eq!(chat.undecided().len(), 3);

    chat.expect("p1: [tournament/1/confirm-leaving]", "p1 has left");
    chat.settle();
    assert_eq!(
        chat.result_of(under_way),
        Some(GameResult::Won(Side::Black))
    );
    assert_eq!(chat.result_of(unplayed), forfeited_to(Side::White));
    assert_has(&chat.wins(3, 2), "@p3 wins!");
}

#[test]
fn when_both_players_leave_at_once_both_lose() {
    let mut chat = Chat::in_tournament("knockout", 2);
    chat.run("p1: tournament leave; p2: tournament leave");
    assert_has(&chat.settle(), "without a winner");
    assert_eq!(chat.result_of(1), NOBODY_WINS);
}

#[test]
fn an_organiser_cannot_change_a_rating_by_removing_a_player() {
    for removal in ["org: tournament remove @p1", "mod: admin bar @p1"] {
        let mut chat = Chat::in_tournament("", 2);
        chat.play_on(1, 2);
        chat.run(removal);
        assert_has(&chat.settle(), "@p2 wins!");
        assert!(chat.game(1).is_running());
        chat.run("p2: resign");
        assert_eq!(chat.result_of(1), forfeited_to(Side::Black));
    }
}

#[test]
fn an_erased_player_is_withdrawn_and_loses_their_name() {
    let mut chat = Chat::in_tournament("swiss", 4);
    chat.run("p1: forget-me yes; org: forget-me yes");
    chat.settle();
    while chat.state() == TournamentState::Running {
        assert_ne!(chat.undecided(), []);
        chat.favourites_win();
    }
    let standings = chat.run("cat: tournament standings");
    assert_has(&standings, "Anonymous");
    assert!(!standings.contains("p1"), "{standings}");
}

#[test]
fn a_round_waits_for_a_vacation() {
    let mut chat = Chat::in_tournament("knockout pace:1d", 2);
    chat.run("p1: vacation 5d; p2: vacation 5d");
    chat.wait("5d");
    assert_eq!(chat.undecided().len(), 1);
    chat.wait("1d");
    assert_eq!(chat.state(), TournamentState::Over);
}

#[test]
fn a_player_cannot_call_a_game_off() {
    let mut chat = Chat::in_tournament("", 2);
    chat.refuses("p1: cancel 1", "can't be called off");
}

#[test]
fn a_voided_game_scores_nothing_even_after_the_end() {
    let mut chat = Chat::in_tournament("", 3);
    let doubted = chat.game_between(1, 2);
    chat.wins(1, 2);
    chat.draws(1, 3);
    assert_has(&chat.wins(2, 3), "@p1 wins!");
    chat.run(&format!("mod: admin void {doubted}"));
    assert_eq!(chat.table(), "p2 1 0.5, p1 0.5 0.25, p3 0.5 0.25");
    chat.expect("cat: profile @p2", "Won");
    assert!(!chat.run("cat: profile @p1").contains("Won"));
}

#[test]
fn a_knockout_game_that_a_moderator_ends_without_a_result_is_replayed() {
    let mut chat = Chat::in_tournament("knockout", 2);
    chat.run("mod: admin end 1");
    chat.settle();
    assert_has(&chat.wins(2, 1), "@p2 wins!");
}

#[test]
fn voiding_a_game_of_a_finished_final_leaves_no_winner() {
    let mut chat = Chat::in_tournament("knockout", 2);
    chat.draws(1, 2);
    chat.wins(1, 2);
    chat.expect(
        "mod: admin void 2; cat: tournament standings",
        "without a winner",
    );
    assert!(!chat.run("cat: profile @p1").contains("Won"));
}

#[test]
fn a_titles_name_stays_in_its_channel_and_a_manager_can_take_it_back() {
    let mut chat = Chat::in_tournament("name:Rudeness", 2);
    chat.favourites_win();
    chat.place.channel = "lobby".into();
    chat.expect("cat: profile @p1", "Won Chess round robin");
    chat.place.channel = "games".into();
    chat.refuses("org: tournament cancel 1", "is over");
    chat.refuses("mod: tournament cancel", "is over");
    chat.expect("cat: profile @p1", "Won Rudeness");
    assert!(
        !chat
            .run("mod: tournament cancel 1; cat: profile @p1")
            .contains("Won")
    );
}

#[test]
fn cancelling_calls_off_only_the_games_that_have_hardly_begun() {
    let mut chat = Chat::in_tournament("", 3);
    chat.play_on(1, 2);
    chat.expect("org: tournament cancel", "go on by themselves");
    chat.settle();
    assert_eq!(
        [1, 2, 3].map(|id| chat.game(id).is_running()),
        [true, false, false]
    );
    chat.run("p2: resign");
    assert_eq!(chat.settle(), "");
    assert!(!chat.run("cat: profile @p1").contains("Won"));
}
