//! `./dev inspect FILE`: runs the app's importer on a file, and prints one JSON object.

mod decode;
mod summary;

use std::process::ExitCode;

fn inspect() -> Result<serde_json::Value, Box<dyn std::error::Error>> {
    let path = std::path::PathBuf::from(std::env::args_os().nth(1).ok_or("Name a file: ./dev inspect FILE")?);
    let bytes = std::fs::read(&path).map_err(|error| format!("{} cannot be read: {error}", path.display()))?;
    Ok(summary::of(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes)?)
}

fn main() -> ExitCode {
    match inspect() {
        Ok(summary) => {
            println!("{summary}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
