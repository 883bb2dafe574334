//! Letting the app roll.

use crate::services::{Dialog, use_campaign, use_dialogs, use_notices};
use campaign::{Command, Refusal};

/// Sends a command that may need a bonus, and asks for one that is missing. It returns whether the command was accepted.
pub fn use_apps_dice() -> impl Fn(Command) -> bool + Copy + Send + Sync + use<> {
    let (campaign, dialogs, notices) = (use_campaign(), use_dialogs(), use_notices());
    move |command| {
        let refusal = campaign.try_dispatch(command).err();
        match refusal.clone() {
            Some(Refusal::NeedsBonus { who, bonus }) => dialogs.open(Dialog::Bonus(who, bonus)),
            Some(why) => notices.refuse(why),
            None => {}
        }
        refusal.is_none()
    }
}
