//! Who may open, enter and control a tournament.

use super::*;

#[test]
fn joining_twice_is_harmless_and_leaving_takes_the_entry_back() {
    let mut chat = Chat::new();
    chat.refuses("ann: tournament join", "no tournament in this channel");
    chat.expect(
        "org: tournament create byte",
        "org invites you all to Byte round robin",
    );
    chat.expect(
        "ann: [tournament/1/join]; ann: tournament join",
        "has 1 player",
    );
    chat.refuses("org: tournament start", "needs at least two players");
    chat.expect(
        "bob: Tournament JOIN #1; bob: tournament standings",
        "ann, bob",
    );
    chat.expect("ann: [tournament/1/leave]", "ann is out");
    chat.refuses("ann: tournament leave", "ann is not in tournament #1");
    chat.run("cat: tournament join; org: tournament start");
    chat.refuses("ann: [tournament/1/join]", "has already started");
    chat.refuses("org: [tournament/1/start]", "has already started");
}

#[test]
fn only_its_creator_and_managers_control_it() {
    let mut chat = Chat::new();
    chat.enter("", 3);
    for line in ["start", "cancel", "add @cat", "remove @p2"] {
        chat.refuses(&format!("p1: tournament {line}"), "Only the creator");
    }
    chat.expect("org: tournament add @cat", "you have been entered");
    chat.expect("mod: tournament remove @p2", "p2 is out");
    chat.expect("mod: tournament cancel", "is cancelled");
    chat.refuses("p2: tournament join 1", "is over");
}

#[test]
fn nobody_is_entered_who_would_refuse_a_challenge() {
    let mut chat = Chat::new();
    chat.enter("", 0);
    chat.run("ann: settings challenges:nobody; mod: admin bar @bob");
    chat.refuses("org: tournament add @ann", "ann");
    chat.refuses("org: tournament add @bob", "barred");
    chat.refuses("bob: tournament join", "barred");
    assert_eq!(chat.sheet().entrants, []);
}

#[test]
fn a_server_can_keep_creation_to_its_managers() {
    let mut chat = Chat::new();
    chat.refuses("ann: settings tournaments:managers", "Manage Server");
    chat.run("mod: settings tournaments:managers");
    chat.refuses("ann: tournament create byte", "Only moderators");
    chat.run("mod: tournament create byte; ann: tournament join");
}

#[test]
fn each_limit_is_named_when_it_is_reached() {
    let mut chat = Chat::new();
    chat.enter("swiss", Tournament::MOST_ENTRANTS);
    chat.refuses("late: tournament join", "full: 256 players is the limit");
    chat.run("p7: tournament join; org: tournament create byte; org: tournament create byte");
    chat.refuses("org: tournament create byte", "You have 3");
    (3..25).for_each(|_| drop(chat.run("mod: tournament create byte")));
    chat.refuses("mod: tournament create byte", "There are 25");
}

#[test]
fn terms_that_cannot_work_are_refused_with_their_cause() {
    let mut chat = Chat::new();
    for (terms, cause) in [
        ("knockout rounds:3", "Only a Swiss takes"),
        ("pace:none", "need a clock"),
        ("swiss rounds:16", "15"),
        ("starts:soonish", "can't read “soonish”"),
        ("starts:2026-01-01", "must be in the future"),
        ("starts:91d", "within 90 days"),
        (&format!("name:{}", "é".repeat(61)), "at most 60"),
    ] {
        chat.refuses(&format!("org: tournament create byte {terms}"), cause);
    }
}

#[test]
fn among_several_a_command_finds_the_one_that_fits_or_asks() {
    let mut chat = Chat::in_tournament("", 2);
    chat.expect("org: tournament create byte; cat: tournament join", "#2");
    chat.run("org: tournament create atoms");
    chat.refuses("dan: tournament join", "Which tournament?");
    chat.expect("cat: tournament leave", "#2");
    chat.expect("dan: tournament standings", "#1");
}

#[test]
fn another_channel_learns_nothing_of_it() {
    let mut chat = Chat::new();
    chat.enter("name:Secret", 2);
    chat.place.channel = "lobby".into();
    chat.expect("cat: tournament list", "no tournament");
    for action in ["join", "standings", "export"] {
        chat.refuses(&format!("cat: tournament {action} 1"), "no tournament #1");
    }
    chat.expect("p1: tournament standings", "Secret");
    chat.place.community = "other".into();
    chat.refuses("mod: tournament cancel 1", "no tournament #1");
}

#[test]
fn its_games_stand_outside_the_limit_on_running_games() {
    let limits = Limits {
        games: 1,
        ..Limits::default()
    };
    let mut chat = Chat::with_limits(limits);
    chat.run("p1: challenge byte @ann; ann: accept");
    chat.enter("", 4);
    chat.run("org: tournament start");
    chat.settle();
    assert!(chat.sheet().games.iter().all(|game| game.is_started));
    chat.run("p2: challenge byte @bob; bob: accept");
}

#[test]
fn its_name_stays_text_in_a_file() {
    let mut chat = Chat::new();
    let Ok(Command::Tournament(TournamentCommand::Create(mut terms))) =
        parse("tournament create chess swiss")
    else {
        panic!("it is a command");
    };
    terms.name = Some(r#"a\"] [Result "1-0 Żółć"#.to_owned());
    chat.submit(&chat.request(
        "org",
        Ok(Command::Tournament(TournamentCommand::Create(terms))),
    ));
    chat.run("p1: tournament join; p2: tournament join; org: tournament start");
    chat.settle();
    let mut file = |what: &str| {
        let response = chat.send(&format!("p1: tournament export what:{what}"));
        String::from_utf8(shown(&response.reply).file.unwrap().bytes).unwrap()
    };
    assert_has(&file("games"), r#"[Event "a\\\"] [Result \"1-0 Żółć"]"#);
    assert!(file("trf").starts_with("012 a\\\"] [Result \"1-0 Zolc\n"));
}
