//! Reading what people type.

/// A number as people type it: `2.5`, `2,5`, `1/3`, `1 1/2`, `+3` or `−1`.
pub fn parse_number(text: &str) -> Result<f64, &'static str> {
    const NOT_A_NUMBER: &str = "Type a number, such as 3, 1.5 or 1/3.";
    let text = text.trim().replace(['−', '–'], "-");
    if text.split_once(',').is_some_and(|(whole, part)| part.len() == 3 && whole != "0") {
        return Err("That comma could mark thousands or decimals. Leave it out, or use a point.");
    }
    let decimal = |text: &str| text.trim().replace(',', ".").parse::<f64>().map_err(|_| NOT_A_NUMBER);
    let value = match text.split_once('/') {
        Some((above, below)) => {
            let (whole, above) = above.trim().split_once(' ').unwrap_or(("0", above));
            decimal(whole)? + decimal(above)? / decimal(below)?
        }
        None => decimal(&text)?,
    };
    if value.is_finite() { Ok(value) } else { Err(NOT_A_NUMBER) }
}
