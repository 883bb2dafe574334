//! The markup of Obsidian's Dice Roller.

use crate::markup::{BY_ID, call_markup, enclosed, rewrite};

pub(super) fn block_id(line: &str) -> Option<&str> {
    line.strip_prefix('^').filter(|id| !id.is_empty() && id.chars().all(|it| it.is_alphanumeric() || it == '-'))
}

/// `` `dice: 2d4` `` becomes its dice, and a link to a table becomes a call.
pub(super) fn without_dice_roller(line: &str) -> String {
    rewrite(line, &['`'], |_, rest| {
        let (code, after) = enclosed(rest, "`", "`")?;
        let (_, roll) =
            code.split_once(':').filter(|(name, _)| ["dice", "dice+", "dice-", "dice-mod"].contains(name))?;
        // Flags follow a bar.
        let roll = roll.split(['|', '\\']).next().unwrap_or_default().trim();
        let Some((times, link)) = roll.split_once('[') else { return Some((roll.into(), after)) };
        let times = if times.trim().is_empty() { String::new() } else { format!("{} × ", times.trim()) };
        Some((times + &call_markup(&table_linked(link)), after))
    })
}

/// From `[Note#^id]]`, `[Note#Heading]]` or `](Note.md#^id)`.
fn table_linked(link: &str) -> String {
    let target = link.rsplit_once("](").map_or(link, |(_, address)| address).trim_matches(['[', ']', ')']);
    match target.rsplit_once('^') {
        Some((_, id)) => format!("{BY_ID}{id}"),
        None => target.rsplit(['#', '/']).next().unwrap_or(target).trim_end_matches(".md").replace("%20", " "),
    }
}
