use crate::try_read;
use campaign::map::Grid;
use image::{ImageFormat, Rgb, RgbImage};
use std::io::Cursor;

fn file(format: ImageFormat, size: (u32, u32), shade: impl Fn(f64, f64) -> u8) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(size.0, size.1, |x, y| Rgb([shade(x.into(), y.into()); 3])).write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn a_png_a_jpeg_and_a_webp_give_the_same_grid() {
    let grid = Grid { pointy: true, step: (44.0, 36.0), centre: (30.0, 28.0) };
    let outline = |x: f64, y: f64| {
        if grid.hex_at((x, y)) == grid.hex_at((x + 1.0, y + 0.4)) && grid.hex_at((x, y)) == grid.hex_at((x, y + 1.0)) {
            230
        } else {
            40
        }
    };
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let found = &try_read(file(format, (480, 360), outline)).unwrap()["grid"];
        let numbers = ["step", "centre"].map(|key| [0, 1].map(|axis| found[key][axis].as_f64().unwrap())).concat();
        let is_right = numbers
            .iter()
            .zip([(44.0, 0.2), (36.0, 0.2), (30.0, 2.0), (28.0, 2.0)])
            .all(|(it, (right, within))| (it - right).abs() < within);
        assert!(found["pointy"] == true && is_right, "{format:?}: {found}");
    }
    assert_eq!(try_read(file(ImageFormat::Png, (200, 200), |x, _| x as u8)).unwrap().to_string(), r#"{"grid":null}"#);
}

#[test]
fn a_broken_oversized_or_foreign_picture_names_its_cause() {
    let png = file(ImageFormat::Png, (300, 300), |x, y| (x * y % 251.0) as u8);
    let mut vast = png.clone();
    vast[16..24].copy_from_slice(&[12_000u32, 9_000].map(u32::to_be_bytes).concat());
    let mut heavy = png.clone();
    heavy.resize(50_000_001, 0);
    for (bytes, cause) in [
        (png[..14].to_vec(), "damaged or cut short"),
        (png[..png.len() / 2].to_vec(), "damaged or cut short"),
        (vast, "12000 × 9000, which is past the limit of 100 million pixels"),
        (heavy, "picture is larger than the limit of 50 MB"),
        (b"GIF89a\x10\0\x10\0\0\0\0;".to_vec(), "Save it as PNG, JPEG or WebP"),
    ] {
        let message = try_read(bytes).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
