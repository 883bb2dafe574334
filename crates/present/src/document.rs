//! A text to read, print or copy as Markdown.

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Title(String),
    Heading(String),
    Prose(String),
    /// Its title, which may be empty, and what was read aloud.
    Event(String, String),
    /// For the GM alone.
    Aside(String),
    List(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document(pub Vec<Block>);

impl Document {
    pub fn title(&self) -> &str {
        if let Some(Block::Title(title)) = self.0.first() { title } else { "" }
    }

    /// It has a title at most.
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|block| matches!(block, Block::Title(_)))
    }

    /// Keeps to what Discord and Obsidian both render.
    pub fn markdown(&self) -> String {
        let blocks = self.0.iter().map(|block| match block {
            Block::Title(text) => format!("# {}", escaped(text, " ")),
            Block::Heading(text) => format!("## {}", escaped(text, " ")),
            Block::Prose(text) => escaped(text, "\n"),
            Block::Event(title, text) if title.is_empty() => format!("> {}", escaped(text, "\n> ")),
            Block::Event(title, text) => format!("> **{}**\n> {}", escaped(title, " "), escaped(text, "\n> ")),
            Block::Aside(text) => format!("**GM:** {}", escaped(text, "\n")),
            Block::List(items) => {
                items.iter().map(|item| format!("- {}", escaped(item, " "))).collect::<Vec<_>>().join("\n")
            }
        });
        blocks.collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

/// Text that no Markdown reader takes for markup, a link, an emoji or a mention.
fn escaped(text: &str, line_break: &str) -> String {
    let line = |line: &str| {
        let mut out = String::new();
        let numbered = line.bytes().take_while(u8::is_ascii_digit).count();
        for (at, character) in line.char_indices() {
            let starts_list =
                (at == 0 && "-+".contains(character)) || (at == numbered && at > 0 && ".)".contains(character));
            let joins = character == ':' && line[at + 1..].starts_with(|next: char| !next.is_whitespace());
            if starts_list || joins || "\\`*_~|[]<>#=$%^&".contains(character) {
                out.push('\\');
            }
            out.push(character);
            // Discord pings even an escaped @everyone, but not one with a zero-width space in it.
            out.extend((character == '@').then_some('\u{200b}'));
        }
        out
    };
    text.split(['\n', '\r']).map(str::trim).filter(|it| !it.is_empty()).map(line).collect::<Vec<_>>().join(line_break)
}
