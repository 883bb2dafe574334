//! A picture's pixels. In the app, the browser does this.

use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult};
use std::io::Cursor;

/// Its full size, and its pixels at the size that they are worked on.
pub fn decode(file: &[u8]) -> ImageResult<((u32, u32), Vec<u8>)> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let size = (image.width(), image.height());
    let (width, height) = picture::working_size(size);
    Ok((size, image.resize_exact(width, height, FilterType::Triangle).into_rgba8().into_raw()))
}
