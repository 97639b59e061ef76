// A worker that redraws a picture, upright and on white, as a smaller JPEG.
let libheif, magick;

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const scaled = (picture, scale) => [picture.width, picture.height].map((side) => Math.round(side * scale) || 1);
const firstFrame = (format) => new magick.MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });

async function loadDecoder(job) {
  if (job.heic) libheif ??= await (await import(job.heic)).default();
  if (job.magick && !magick) {
    magick = await import(job.magick);
    await magick.initializeImageMagick(await bytesOf(job.code));
  }
}

// It is shrunk here, which spares two copies of a large scan.
async function decodeWithMagick({ file, format, profile, scale }) {
  const target = new magick.ColorProfile(await bytesOf(profile));
  return magick.ImageMagick.read(await bytesOf(file), firstFrame(format), (image) => {
    if (scale < 1) image.resize(new magick.MagickGeometry(`${scaled(image, scale).join("x")}!`));
    image.autoOrient();
    const { width, height } = image;
    try {
      image.transformColorSpace(target);
    } catch {} // As in a browser, an unusable profile is ignored.
    // Files that call themselves linear seldom are, and Pillow does not believe them.
    if (image.colorSpace !== magick.ColorSpace.RGB) image.colorSpace = magick.ColorSpace.sRGB;
    const pixels = image.getPixels((all) => all.toByteArray(0, 0, width, height, "RGBA"));
    return createImageBitmap(new ImageData(new Uint8ClampedArray(pixels), width, height));
  });
}

async function withHeic(file, use) {
  const images = new libheif.HeifDecoder();
  const all = images.decode(await bytesOf(file));
  try {
    return await use(all.find((each) => each.is_primary()));
  } finally {
    all.forEach((each) => each.free());
    libheif.heif_context_free(images.decoder);
  }
}

async function decodeHeic({ handle }) {
  const { image, channels } = await libheif.heif_js_decode_image2(
    handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    libheif.heif_chroma.heif_chroma_interleaved_RGBA,
  );
  const [{ data, width, height, stride }] = channels;
  const rows = new Uint8ClampedArray(data.buffer, data.byteOffset, stride * height);
  const pixels = new ImageData(rows, stride / 4); // A view of the decoder's memory, not a copy.
  const picture = await createImageBitmap(pixels, 0, 0, width, height);
  libheif.heif_image_release(image);
  return picture;
}

// Only libheif's C functions give the colours. Each writes an error struct, and then its answer.
function heicHeader(image) {
  const handle = image.handle.$$.ptr;
  const length = libheif._heif_image_handle_get_raw_color_profile_size(handle);
  const error = libheif._malloc(16 + length);
  const answer = error + 12;
  const word = (address) => libheif.HEAP32[address / 4];
  libheif._heif_image_handle_get_raw_color_profile(error, handle, answer);
  const profile = new Blob([libheif.HEAPU8.slice(answer, answer + length)]);
  libheif._heif_image_handle_get_nclx_color_profile(error, handle, answer);
  const nclx = word(error) ? 0 : word(answer);
  const [primaries, transfer] = nclx ? [word(nclx + 4), word(nclx + 8)] : [0, 0];
  libheif._heif_nclx_color_profile_free(nclx);
  libheif._free(error);
  return [image.get_width(), image.get_height(), primaries, transfer, profile];
}

function redraw(source, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  // Not on the graphics card, which cannot take a picture as large as a panorama.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "medium" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(source, 0, 0, width, height);
  if (source.close) source.close();
  else source.width = 0; // Frees a canvas now, not at the next collection.
  return canvas;
}

function replaceLevels(canvas, levels) {
  const pen = canvas.getContext("2d");
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  pixels.data.set(pixels.data.map((level, at) => (at % 4 < 3 ? levels[level] : level)));
  pen.putImageData(pixels, 0, 0);
}

async function header({ file, format, heic }) {
  if (heic) return withHeic(file, heicHeader);
  const { width, height } = magick.MagickImageInfo.create(await bytesOf(file), firstFrame(format));
  return [width, height, 0, 0, new Blob()];
}

async function shrink(job) {
  const { file, quality, box = [] } = job;
  let picture = await (job.magick ? decodeWithMagick(job) : job.heic ? withHeic(file, decodeHeic) : createImageBitmap(file, ...box));
  const scale = job.magick ? 1 : job.scale;
  const [width, height] = scaled(picture, scale);
  // By halves, since Firefox shrinks by skipping pixels. An iPhone's canvas holds no more than 4.
  for (const times of [4, 2].filter((each) => each * scale < 1)) {
    picture = redraw(picture, width * times, height * times);
  }
  const card = redraw(picture, width, height);
  if (job.levels) replaceLevels(card, await bytesOf(job.levels));
  return card.convertToBlob({ type: "image/jpeg", quality });
}

// For as long as this worker lives. browser/worker.py watches the lock.
navigator.locks?.request(self.name, () => new Promise(() => {})).catch(() => {});

onmessage = async ({ data: job }) => {
  const run = () => ({ header, shrink })[job.task](job).catch(() => "failed");
  postMessage(await loadDecoder(job).then(run, () => "unavailable"));
};
