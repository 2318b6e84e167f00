//! Piper's WAV as Ogg Opus (RFC 7845), which Telegram and browsers play.

use anyhow::{Result, anyhow, ensure};
use hound::WavReader;
use ogg::{PacketWriteEndInfo, PacketWriter};
use opus_rs::{Application, OpusEncoder};

/// Of the rates that Opus takes, this is the nearest above the 22,050 of most voices.
const RATE: u32 = 24_000;
const LOWEST_WAV_RATE: u32 = 8_000;
const BITS_A_SECOND: i32 = 32_000;
/// A frame lasts 20 ms.
const FRAME: usize = RATE as usize / 50;
const LONGEST_PACKET: usize = 1_275;
/// Ogg counts samples at 48,000 a second, whatever was encoded.
const GRANULES_A_SAMPLE: u64 = 48_000 / RATE as u64;
/// A player drops this many samples at 48,000 a second from the start, which is the encoder's delay.
const PRE_SKIP: u16 = 312;
/// A phone's speaker takes a moment to wake, and would swallow the first sound.
const SILENT_FRAMES_BEFORE: usize = 10;
const STREAM: u32 = 1;

pub(crate) struct Recording {
    pub(crate) ogg: Vec<u8>,
    pub(crate) seconds: u32,
}

impl Recording {
    pub(super) fn of_wav(wav: &[u8]) -> Result<Self> {
        let reader = WavReader::new(wav)?;
        let spec = reader.spec();
        ensure!(
            spec.channels == 1 && spec.sample_rate >= LOWEST_WAV_RATE,
            "the sound is not a voice: {spec:?}"
        );
        let spoken: Vec<i16> = reader.into_samples().collect::<Result<_, _>>()?;
        ensure!(!spoken.is_empty(), "the sound is empty");

        let mut samples = vec![0.0; SILENT_FRAMES_BEFORE * FRAME];
        samples.extend(resampled(&spoken, spec.sample_rate));
        // One more frame lets the encoder's delay run out.
        samples.resize(samples.len().next_multiple_of(FRAME) + FRAME, 0.0);
        Ok(Self { ogg: encode(&samples)?, seconds: (samples.len() as u32).div_ceil(RATE) })
    }
}

/// Each new sample lies on the line between its two neighbours.
fn resampled(samples: &[i16], rate: u32) -> impl Iterator<Item = f32> {
    let step = f64::from(rate) / f64::from(RATE);
    let level = |place: usize| f64::from(samples.get(place).copied().unwrap_or(0)) / 32_768.0;
    (0..(samples.len() as f64 / step) as usize).map(move |number| {
        let position = number as f64 * step;
        let before = level(position as usize);
        let after = level(position as usize + 1);
        (before + (after - before) * position.fract()) as f32
    })
}

fn encode(samples: &[f32]) -> Result<Vec<u8>> {
    let mut encoder = OpusEncoder::new(RATE as i32, 1, Application::Audio).map_err(|why| anyhow!(why))?;
    encoder.bitrate_bps = BITS_A_SECOND;
    let mut writer = PacketWriter::new(Vec::new());
    writer.write_packet(identification(), STREAM, PacketWriteEndInfo::EndPage, 0)?;
    writer.write_packet(no_comments(), STREAM, PacketWriteEndInfo::EndPage, 0)?;
    let mut encoded = 0;
    for frame in samples.chunks(FRAME) {
        let mut packet = vec![0; LONGEST_PACKET];
        let length = encoder.encode(frame, FRAME, &mut packet).map_err(|why| anyhow!(why))?;
        packet.truncate(length);
        encoded += FRAME;
        let is_last = encoded == samples.len();
        let end = if is_last { PacketWriteEndInfo::EndStream } else { PacketWriteEndInfo::NormalPacket };
        writer.write_packet(packet, STREAM, end, encoded as u64 * GRANULES_A_SAMPLE)?;
    }
    Ok(writer.into_inner())
}

fn identification() -> Vec<u8> {
    const VERSION: u8 = 1;
    const CHANNELS: u8 = 1;
    const GAIN: i16 = 0;
    const CHANNEL_MAPPING: u8 = 0;
    let mut header = b"OpusHead".to_vec();
    header.extend([VERSION, CHANNELS]);
    header.extend(PRE_SKIP.to_le_bytes());
    header.extend(RATE.to_le_bytes());
    header.extend(GAIN.to_le_bytes());
    header.push(CHANNEL_MAPPING);
    header
}

fn no_comments() -> Vec<u8> {
    const VENDOR: &[u8] = b"hangman";
    const COMMENTS: u32 = 0;
    let mut header = b"OpusTags".to_vec();
    header.extend((VENDOR.len() as u32).to_le_bytes());
    header.extend(VENDOR);
    header.extend(COMMENTS.to_le_bytes());
    header
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    fn tone(rate: u32, hertz: f32) -> Vec<u8> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: rate,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut wav = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut wav, spec).unwrap();
        for number in 0..rate {
            let angle = std::f32::consts::TAU * hertz * number as f32 / rate as f32;
            writer.write_sample((8_000.0 * angle.sin()) as i16).unwrap();
        }
        writer.finalize().unwrap();
        wav.into_inner()
    }

    fn decoded(ogg: &[u8]) -> Vec<f32> {
        let mut reader = ogg::PacketReader::new(Cursor::new(ogg));
        let mut decoder = opus_rs::OpusDecoder::new(RATE as i32, 1).unwrap();
        let mut samples = Vec::new();
        for packet in std::iter::from_fn(|| reader.read_packet().unwrap()).skip(2) {
            let mut frame = [0.0; FRAME];
            decoder.decode(&packet.data, FRAME, &mut frame).unwrap();
            samples.extend(frame);
        }
        samples
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_length_at_any_rate() {
        for rate in [16_000, 22_050] {
            let samples = decoded(&Recording::of_wav(&tone(rate, 400.0)).unwrap().ogg);
            assert_eq!(samples.len(), RATE as usize + (SILENT_FRAMES_BEFORE + 1) * FRAME);
            let half_a_second = &samples[RATE as usize / 2..RATE as usize];
            let cycles = half_a_second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((199..=201).contains(&cycles), "{cycles} cycles from {rate}");
        }
    }

    #[test]
    fn what_is_no_sound_is_refused() {
        assert!(Recording::of_wav(b"<html>Internal Server Error</html>").is_err());
    }
}
