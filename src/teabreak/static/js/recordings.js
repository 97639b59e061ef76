// Cuts an audio file into small files, without decoding it. browser/recordings.py is the other end.

export async function open(library, file) {
  const { ALL_FORMATS, BlobSource, EncodedPacketSink, Input } = library;
  const input = new Input({ source: new BlobSource(file, { maxCacheSize: 2 ** 21 }), formats: ALL_FORMATS });
  const track = await input.getPrimaryAudioTrack();
  if (!track) throw new TypeError("no sound");
  const [codec, config] = await Promise.all([track.getCodec(), track.getDecoderConfig()]);
  const packets = new EncodedPacketSink(track);
  const original = await input.getFormat();
  const format = containerFor(library, codec, original);
  // Sound that a video starts late is decoded from its first sample. An encoder's delay is negative.
  const origin = Math.max(0, await track.getFirstTimestamp());

  // A file of the packets between two times, and the times that they really cover.
  async function cut(from, to) {
    const output = new library.Output({ format, target: new library.BufferTarget() });
    const source = new library.EncodedAudioPacketSource(codec);
    output.addAudioTrack(source);
    await output.start();
    const first = (from > 0 && (await packets.getPacket(origin + from))) || (await packets.getFirstPacket());
    let packet = first;
    // The very last packet is left out, since decoders differ in how much of it they keep.
    for (let next; packet.timestamp < origin + to && (next = await packets.getNextPacket(packet)); packet = next) {
      await source.add(packet.clone({ timestamp: packet.timestamp - first.timestamp }), { decoderConfig: config });
    }
    await output.finalize();
    return { data: output.target.buffer, start: first.timestamp - origin, end: packet.timestamp - origin };
  }

  // The bytes of all its packets, and the last of them, by which it is known when read from the middle.
  async function extent() {
    let size = 0;
    for await (const packet of packets.packets(undefined, undefined, { metadataOnly: true })) size += packet.byteLength;
    return { size, ending: String((await packets.getPacket(Infinity))?.data) };
  }

  return {
    cut,
    extent,
    codec: String(await track.getInternalCodecId()),
    isBare: [library.MP3, library.ADTS].includes(original),
    isPlayable: Boolean(format && new Audio().canPlayType(mediaType(format, config))),
    length: async () => (await track.computeDuration()) - origin,
    tag: async (name) => (await input.getMetadataTags())[name] ?? "",
    close: () => input.dispose(),
  };
}

// The container in which most browsers decode the codec.
function containerFor(library, codec, original) {
  const formats = [
    original === library.OGG && new library.OggOutputFormat(),
    new library.Mp3OutputFormat({ xingHeader: false }),
    new library.FlacOutputFormat(),
    new library.WavOutputFormat(),
    new library.WebMOutputFormat(),
    new library.Mp4OutputFormat(),
  ];
  return formats.find((format) => format && format.getSupportedAudioCodecs().includes(codec));
}

function mediaType(format, config) {
  const type = format.mimeType.replace(/^\w+/, "audio");
  return /mp4|ogg|webm/.test(type) ? `${type}; codecs="${config.codec}"` : type;
}
