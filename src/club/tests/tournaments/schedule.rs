//! Starts at a set time, and series.

use super::*;

impl Chat {
    fn start_of(&mut self, id: i64) -> String {
        let sheet = self.club.tournament_sheet(TournamentId(id)).unwrap();
        sheet.tournament.starts_at.unwrap().to_string()
    }
}

/// It is Friday, 1 January 2027, and 13:00 in Warsaw.
#[test]
fn a_start_is_read_in_the_creators_time_zone() {
    for (typed, start) in [
        ("2d", "2027-01-03T12:00:00Z"),
        ("in 3 hours", "2027-01-01T15:00:00Z"),
        ("18:00", "2027-01-01T17:00:00Z"),
        ("9:30", "2027-01-02T08:30:00Z"),
        ("Tomorrow", "2027-01-02T12:00:00Z"),
        ("friday 6pm", "2027-01-01T17:00:00Z"),
        ("on Fri at 12:00", "2027-01-08T11:00:00Z"),
        ("w środa o 18:00", "2027-01-06T17:00:00Z"),
        ("2027-01-05 18:00", "2027-01-05T17:00:00Z"),
        ("5.1.2027, 18:00", "2027-01-05T17:00:00Z"),
        ("2027-01-05T18:00", "2027-01-05T17:00:00Z"),
        ("2027-01-05T18:00:00Z", "2027-01-05T18:00:00Z"),
        ("2027-01-05 18:00 UTC", "2027-01-05T18:00:00Z"),
        ("<t:1799172000:F>", "2027-01-05T18:00:00Z"),
    ] {
        let mut chat = Chat::new();
        chat.run("org: settings timezone:Warsaw");
        chat.enter(&format!("starts:{typed}"), 0);
        assert_eq!(chat.start_of(1), start, "{typed}");
    }
}

#[test]
fn it_starts_at_the_time_given_even_after_an_outage() {
    let mut chat = Chat::new();
    chat.enter("starts:2d", 2);
    chat.restart_after(days(1));
    assert_eq!(chat.wait("23h"), "");
    assert_has(&chat.wait("1h"), "your move");
}

#[test]
fn it_is_cancelled_with_too_few_or_if_nobody_starts_it() {
    let mut chat = Chat::new();
    chat.enter("starts:2d", 1);
    assert_has(&chat.wait("2d"), "fewer than two");
    chat.enter("", 2);
    assert_has(&chat.wait("30d"), "nobody started it");
}

#[test]
fn a_monthly_series_keeps_its_day_and_its_local_hour_until_three_are_missed() {
    let mut chat = Chat::new();
    chat.run("org: settings timezone:Warsaw");
    chat.enter("starts:2027-01-31 18:00 repeat:monthly", 2);
    chat.wait("200d");
    assert_eq!(
        [2, 3, 4].map(|id| chat.start_of(id)),
        [
            "2027-02-28T17:00:00Z",
            "2027-03-31T16:00:00Z",
            "2027-04-30T16:00:00Z"
        ]
    );
    chat.refuses("org: tournament standings 5", "no tournament #5");
}

#[test]
fn a_series_that_is_started_by_hand_goes_on_until_it_is_cancelled() {
    let mut chat = Chat::in_tournament("repeat:weekly name:Fridays", 2);
    assert_eq!(chat.start_of(2), "2027-01-08T12:00:00Z");
    chat.expect(
        "cat: tournament join; cat: tournament standings 2",
        "Fridays",
    );
    chat.run("org: tournament cancel 2");
    chat.wait("30d");
    chat.refuses("org: tournament standings 3", "no tournament #3");
}

#[test]
fn starting_a_series_by_hand_opens_no_more_than_its_creator_may_have() {
    let mut chat = Chat::in_tournament("repeat:weekly", 2);
    chat.run("p1: tournament join; p2: tournament join; org: tournament start");
    chat.run("p1: tournament join; p2: tournament join");
    chat.refuses("org: tournament start", "You have 3");
}

#[test]
fn a_series_ends_where_games_are_no_longer_allowed() {
    let mut chat = Chat::new();
    chat.enter("starts:1d repeat:weekly", 2);
    chat.place.channel = "lobby".into();
    chat.run("mod: settings channels:add");
    chat.wait("1d");
    chat.refuses("org: tournament standings 2", "no tournament #2");
}
