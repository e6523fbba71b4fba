//! Connecting, and stopping when that cannot work.

use super::*;

#[test]
fn the_invite_link_asks_for_the_least_permissions() {
    let (discord, bot) = running();
    let link = format!(
        "client_id=900&scope=bot+applications.commands&permissions={}\n",
        member::BOT_PERMISSIONS
    );
    discord.wait_until("the link", |_| bot.log().contains(&link));
}

fn assert_stops_with_one_sentence(bot: &mut Bot, words: &str) {
    assert_eq!(bot.wait_for_exit().code(), Some(1));
    assert!(
        bot.log().lines().count() == 1 && bot.log().contains(words),
        "{}",
        bot.log()
    );
}

#[test]
fn a_bad_token_ends_with_one_sentence() {
    let discord = StandIn::start();
    let mut bot = Bot::configure(&discord, 60);
    bot.launch("wrong");
    assert_stops_with_one_sentence(&mut bot, "refused the bot token");
    assert_eq!(discord.state().requests.len(), 1);
}

#[test]
fn a_final_close_code_is_not_retried() {
    for (code, words) in [
        (4004, "token"),
        (4010, "shard"),
        (4011, "shard"),
        (4012, "version"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let discord = StandIn::start();
        discord.state().refuse_identify = Some(code);
        let mut bot = Bot::configure(&discord, 60);
        bot.launch(stand_in::TOKEN);
        assert_stops_with_one_sentence(&mut bot, words);
        assert_eq!(discord.state().identifies.len(), 1);
    }
}

#[test]
fn the_last_identifies_of_the_day_are_not_used() {
    let discord = StandIn::start();
    discord.state().identifies_left = 100;
    let mut bot = Bot::configure(&discord, 60);
    bot.launch(stand_in::TOKEN);
    discord.wait_until("the warning", |_| bot.log().contains("nearly used up"));
    assert!(discord.state().identifies.is_empty());
}

#[test]
fn an_outage_at_start_up_is_waited_out() {
    let discord = StandIn::start();
    discord.inject("GET /gateway/bot", stand_in::Fault::Refuse(502, 0), 2);
    Bot::configure(&discord, 60).start(&discord);
    assert_eq!(discord.state().count_requests("GET /gateway/bot"), 3);
}

#[test]
fn a_bot_that_outgrows_its_shards_takes_more() {
    let (discord, _bot) = running();
    discord.state().shards = 2;
    discord.state().hang_up(stand_in::Hangup::Close(4011));
    discord.wait_until("both shards", |state| state.identifies.len() == 3);
    for guild in [2 << 22, 3 << 22] {
        assert_says(
            &Member {
                guild,
                ..friends(&discord).0
            }
            .slash("games", NOTHING),
            "no games",
        );
    }
}
