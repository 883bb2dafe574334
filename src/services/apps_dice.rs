//! Letting the app roll.

use super::{Dialog, use_campaign, use_dialogs, use_notices};
use campaign::{Command, Refusal};

/// Sends a command that may need a bonus, and asks for one that is missing. It returns whether the command was accepted.
pub fn use_apps_dice() -> impl Fn(Command) -> bool + Copy + Send + Sync + use<> {
    let campaign = use_campaign();
    let dialogs = use_dialogs();
    let notices = use_notices();
    move |command: Command| {
        let refusal = campaign.try_dispatch(command.clone()).err();
        match refusal.clone() {
            Some(Refusal::NeedsBonus { who, bonus }) => {
                dialogs.open(Dialog::Bonus { who, bonus, then: Box::new(command) })
            }
            Some(why) => notices.refuse(why),
            None => {}
        }
        refusal.is_none()
    }
}
