// Draws a whole frame of sprites from one array, since each call from Python is slow.

const STRIDE = 7; // sprite, x, y, width, height, turn, opacity

const HEADINGS = 48; // to which a stamp's turn is rounded
const SIZE_STEP = 2; // CSS pixels, to which its sides are rounded
const MOST_SIZE_STEPS = 40; // Anything larger is drawn exactly.
const MOST_STAMP_PIXELS = 6e6; // for one set of sprites, after which the oldest stamps go

const TYPE_SIZE = 40, LINE_HEIGHT = 46;
const FONT = `600 ${TYPE_SIZE}px Fredoka, ui-rounded, system-ui, sans-serif`;

const stampsOf = new WeakMap();
let scratch;

export function paint(context, sprites, array, isRounded) {
  const buffer = array.getBuffer("f32");
  const { a, b, c, d, e, f } = context.getTransform();
  const step = SIZE_STEP * devicePixelRatio;
  const stepsPerUnit = Math.hypot(a, b) / step, baseTurn = Math.atan2(b, a);
  let isTransformed = true;

  function place(x, y, turn, width, height) {
    const cos = Math.cos(turn), sin = Math.sin(turn);
    context.setTransform(
      (a * cos + c * sin) * width, (b * cos + d * sin) * width,
      (c * cos - a * sin) * height, (d * cos - b * sin) * height,
      x, y,
    );
    isTransformed = true;
  }

  // Copying to whole pixels is many times faster than scaling.
  function copy(bitmap, x, y) {
    if (isTransformed) context.resetTransform();
    isTransformed = false;
    context.drawImage(bitmap, Math.round(x - bitmap.width / 2), Math.round(y - bitmap.height / 2));
  }

  try {
    const data = buffer.data;
    for (let i = 0; i < data.length; i += STRIDE) {
      const sprite = sprites[data[i]], width = data[i + 3], height = data[i + 4], turn = data[i + 5];
      const x = a * data[i + 1] + c * data[i + 2] + e, y = b * data[i + 1] + d * data[i + 2] + f;
      const across = Math.round(width * stepsPerUnit), down = Math.round(height * stepsPerUnit);
      context.globalAlpha = Math.max(0, Math.min(1, data[i + 6]));
      if (Array.isArray(sprite)) {
        place(x, y, turn, 1, 1);
        drawVector(context, sprite, width, height);
      } else if (!turn && Math.abs(width * a - sprite.width) + Math.abs(height * d - sprite.height) < 0.01) {
        copy(sprite, x, y);
      } else if (!isRounded || across > MOST_SIZE_STEPS || down > MOST_SIZE_STEPS) {
        place(x, y, turn, width, height);
        context.drawImage(sprite, -0.5, -0.5, 1, 1);
      } else if (across > 0 && down > 0) {
        const heading = Math.round(((turn + baseTurn) / (2 * Math.PI)) * HEADINGS) % HEADINGS;
        copy(stampFor(sprites, data[i], across, down, (heading + HEADINGS) % HEADINGS, step), x, y);
      }
    }
  } finally {
    buffer.release();
    context.setTransform(a, b, c, d, e, f);
    context.globalAlpha = 1;
  }
}

// `Vector` in browser/canvas.py says what these are.
function drawVector(context, [kind, detail, fill, stroke, pen], width, height) {
  if (fill) context.fillStyle = fill;
  if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth: pen, lineJoin: "round" });
  if (kind === "text") return drawText(context, detail, fill, stroke, height / TYPE_SIZE);
  const path = new Path2D(kind === "path" ? detail : undefined);
  if (kind === "path") context.scale(width, height);
  else if (kind === "circle") path.arc(0, 0, Math.max(0, width / 2), 0, 2 * Math.PI);
  else path.roundRect(-width / 2, -height / 2, width, height, Math.max(0, detail));
  if (fill) context.fill(path);
  if (stroke) context.stroke(path);
}

// Scaled rather than sized, since browsers round a small font's size.
function drawText(context, text, fill, stroke, scale) {
  Object.assign(context, { font: FONT, textAlign: "center", textBaseline: "middle" });
  context.scale(scale, scale);
  if (stroke) context.lineWidth *= 2 / scale;
  text.split("\n").forEach((line, number, lines) => {
    const y = (number - (lines.length - 1) / 2) * LINE_HEIGHT;
    if (stroke) context.strokeText(line, 0, y);
    if (fill) context.fillText(line, 0, y);
  });
}

// A copy of a sprite at one size and turn. Without a GPU, it is drawn two to five times as fast.
function stampFor(sprites, index, across, down, heading, step) {
  let stamps = stampsOf.get(sprites);
  if (stamps?.step !== step) stampsOf.set(sprites, (stamps = { step, pixels: 0, byKey: new Map() }));
  const sizes = MOST_SIZE_STEPS + 1;
  const key = ((index * sizes + across) * sizes + down) * HEADINGS + heading;
  if (!stamps.byKey.has(key)) {
    for (const [oldKey, bitmap] of stamps.byKey) {
      if (stamps.pixels < MOST_STAMP_PIXELS) break;
      stamps.pixels -= bitmap.width * bitmap.height;
      stamps.byKey.delete(oldKey);
      bitmap.close();
    }
    const stamp = makeStamp(sprites[index], across * step, down * step, heading);
    stamps.byKey.set(key, stamp);
    stamps.pixels += stamp.width * stamp.height;
  }
  return stamps.byKey.get(key);
}

function makeStamp(sprite, width, height, heading) {
  const turn = (2 * Math.PI * heading) / HEADINGS, cos = Math.cos(turn), sin = Math.sin(turn);
  // Half the sides of the box around the turned ellipse
  const right = Math.ceil(Math.hypot(width * cos, height * sin) / 2);
  const down = Math.ceil(Math.hypot(width * sin, height * cos) / 2);
  scratch ??= new OffscreenCanvas(1, 1).getContext("2d");
  scratch.canvas.width = 2 * right;
  scratch.canvas.height = 2 * down;
  scratch.imageSmoothingQuality = "medium";
  scratch.translate(right, down);
  scratch.rotate(turn);
  scratch.drawImage(sprite, -width / 2, -height / 2, width, height);
  return scratch.canvas.transferToImageBitmap();
}
