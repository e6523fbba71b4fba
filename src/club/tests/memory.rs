//! Histories, others' games, past leaderboards and scores between two players.

use super::*;

#[test]
fn a_history_pages_from_the_newest_game() {
    let mut chat = Chat::new();
    chat.expect("ann: history", "none yet");
    (0..11).for_each(|_| drop(chat.beat("ann", "bob")));
    chat.run("cat: challenge chess @ann white; ann: accept");
    chat.lose(12, "cat");
    chat.run("cat: challenge chess @dan; dan: accept");

    let first = chat.run("ann: history");
    assert_has(&first, "page 1 of 2\n• Chess #12 · cat 0–1 ann");
    assert!(!first.contains("#13") && !first.contains("#2 "), "{first}");
    chat.expect("ann: history page:2", "Byte #2");
    chat.expect("dan: history @bob byte 99", "page 2 of 2");
    assert!(!chat.run("dan: history @ann chess").contains("Byte"));

    let page = shown(&chat.send("ann: history chess").reply);
    let ids = Vec::from_iter(page.options.iter().map(|button| button.tap.to_string()));
    assert_eq!(ids, ["replay/12", "review/12/0"]);
}

#[test]
fn others_games_are_listed_only_where_they_can_be_seen() {
    let mut chat = Chat::playing("atoms");
    chat.beat("cat", "dan");
    chat.expect("eve: games @ann", "Atoms #1");
    chat.expect("eve: games everyone", "Atoms #1");
    chat.expect("eve: games @cat", "no running game");
    chat.expect("eve: history", "Byte #2");

    chat.place.channel = "lobby".into();
    chat.expect("eve: games @ann", "no running game");
    chat.expect("eve: [watch]", "No game");
    chat.expect("eve: history @cat", "none yet");
    chat.expect("cat: history", "Byte #2");
}

#[test]
fn a_past_month_or_year_has_its_own_leaderboard() {
    let mut chat = Chat::new();
    chat.beat("ann", "bob");
    chat.wait("40d");
    chat.beat("cat", "dan");
    chat.wait("330d");
    chat.beat("eve", "fay");

    let mut winners_in = |period: &str| {
        let text = chat.run(&format!("bob: leaderboard period:{period}"));
        let mut winners = vec!["ann", "cat", "eve"];
        winners.retain(|name| text.contains(&format!(" {name} ")));
        winners.join(" ")
    };
    for january in ["2027-01", "2027-1", "1/2027", "January 2027", "sty 2027"] {
        assert_eq!(winners_in(january), "ann", "{january}");
    }
    assert_eq!(winners_in("2027-02"), "cat");
    assert_eq!(winners_in("2027"), "ann cat");
    assert_eq!(winners_in("last year"), "ann cat");
    assert_eq!(winners_in("month"), "eve");
    assert_eq!(winners_in("all"), "ann cat eve");
    chat.expect("bob: leaderboard period:2027-03", "No rated game ended");
    chat.refuses("bob: leaderboard period:2027-13", "can't read");
    chat.refuses("bob: leaderboard period:2028-02", "not begun");
}

#[test]
fn a_past_leaderboard_has_the_ratings_of_its_time() {
    let mut chat = Chat::new();
    chat.beat("ann", "bob");
    chat.wait("31d");
    let january = chat.run("cat: leaderboard byte 2027-01");
    for _ in 0..3 {
        chat.beat("bob", "ann");
        chat.wait("1d");
    }
    assert_eq!(chat.run("cat: leaderboard byte 2027-01"), january);
}

#[test]
fn a_profile_has_the_score_between_two_players() {
    let mut chat = Chat::new();
    chat.beat("ann", "bob");
    chat.beat("ann", "bob");
    chat.beat("cat", "ann");
    chat.run("ann: challenge chess @bob; bob: accept");
    chat.draw(4);
    chat.expect("bob: profile @ann", "ann 2½–½ bob, in 3 games");
    chat.expect(
        "cat: profile @ann versus:@bob game:chess",
        "ann ½–½ bob, in 1 game",
    );
    chat.run("mod: admin void 1");
    chat.expect("bob: profile @ann", "ann 1½–½ bob");
    chat.expect("bob: profile @cat", "have not finished a game together");
    assert!(
        shown(&chat.send("bob: profile @ann").reply)
            .picture
            .is_some()
    );
}
