package ricochet.render;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.ecs.Entity;
import ricochet.ecs.internal.Watcher;
import ricochet.geometry.Vec2;
import ricochet.render.internal.particles.ParticleField;
import ricochet.render.internal.raster.Canvas;
import ricochet.spatial.Transform;
import ricochet.spatial.internal.Wraps;

/**
 * A world's drawables. Joining and leaving take constant time; the order is mended only when the
 * world is drawn, by a sort that is linear when little has changed.
 */
final class DrawList implements Watcher<Drawable<?>> {
  private static final int SMALLEST = 64;

  /** How far art of unknown size is taken to reach beyond its entity's colliders, in pixels. */
  private static final double ART_REACH = 16;

  /** In drawing order as of the last frame, then the newcomers. Those that left are null. */
  private @Nullable Drawable<?>[] items = new Drawable<?>[SMALLEST];

  private int size;
  private int holes;
  private int serials;
  private boolean drawing;
  private final Wraps wraps;

  DrawList(Wraps wraps) {
    this.wraps = wraps;
  }

  @Override
  public void attached(Entity entity, Drawable<?> drawable) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size + size / 2);
    }
    drawable.serial = serials++;
    put(size++, drawable);
    drawable.entered();
  }

  @Override
  public void detached(Entity entity, Drawable<?> drawable) {
    items[drawable.slot] = null;
    if (++holes * 2 > size && size >= SMALLEST && !drawing) {
      closeHoles();
    }
  }

  /**
   * Draws all that is visible, with any particles between the layers. What a custom drawable
   * attaches waits for the next frame.
   */
  void draw(Canvas canvas, @Nullable ParticleField particles) {
    if (drawing) {
      throw new IllegalStateException(
          "The game is already being drawn. Call frame() from the sketch's draw(), not from paint.");
    }
    closeHoles();
    sort(canvas);
    if (particles != null) {
      particles.beginFrame();
    }
    drawing = true;
    canvas.setQueuing(true);
    try {
      for (int i = 0, count = size; i < count; i++) {
        Drawable<?> drawable = items[i];
        if (drawable != null && isShown(drawable)) {
          if (particles != null) {
            particles.drawBelow(drawable.layer(), canvas);
          }
          canvas.adjust(drawable.parallax(), drawable.parallaxOrigin(), drawable.rotation());
          canvas.moveTo(drawable.entity(), drawable.offset(), drawable.isScreenSpace());
          drawable.render(canvas);
          if (items[i] != null
              && wraps.isSeamless(drawable.entity())
              && !drawable.isScreenSpace()) {
            drawAcrossEdges(canvas, drawable);
          }
        }
      }
      if (particles != null) {
        particles.drawBelow(Long.MAX_VALUE, canvas);
      }
    } finally {
      drawing = false;
      canvas.setQueuing(false);
    }
  }

  /** Returns how many drawables it has room for. */
  int capacity() {
    return items.length;
  }

  private void drawAcrossEdges(Canvas canvas, Drawable<?> drawable) {
    Entity entity = drawable.entity();
    Transform at = entity.require(Transform.class);
    double scale = Math.max(Math.abs(at.scaleX()), Math.abs(at.scaleY()));
    double reach = drawable instanceof ShapeComponent shape ? shape.reach() : ART_REACH;
    for (Vec2 shift : wraps.drawnCopies(entity, reach * scale)) {
      canvas.camera.shift(shift.exactX(), shift.exactY());
      try {
        canvas.moveTo(entity, drawable.offset(), false);
        drawable.render(canvas);
      } finally {
        canvas.camera.shift(-shift.exactX(), -shift.exactY());
      }
    }
  }

  private static boolean isShown(Drawable<?> drawable) {
    return drawable.isEnabled() && drawable.opacity() > 0 && drawable.entity().isActive();
  }

  private void closeHoles() {
    if (holes == 0) {
      return;
    }
    int kept = 0;
    for (int i = 0; i < size; i++) {
      Drawable<?> drawable = items[i];
      if (drawable != null) {
        put(kept++, drawable);
      }
    }
    Arrays.fill(items, kept, size, null);
    size = kept;
    holes = 0;
    if (items.length > 4 * Math.max(size, SMALLEST)) {
      items = Arrays.copyOf(items, 2 * Math.max(size, SMALLEST));
    }
  }

  private void sort(Canvas canvas) {
    boolean ordered = true;
    for (int i = 0; i < size; i++) {
      Drawable<?> drawable = at(i);
      drawable.sortY =
          drawable.isSortedByY()
              ? canvas.drawnY(drawable.entity()) + drawable.sortOffset()
              : Double.NEGATIVE_INFINITY;
      ordered = ordered && (i == 0 || compare(at(i - 1), drawable) < 0);
    }
    if (!ordered) {
      Arrays.sort(items, 0, size, DrawList::compare);
      for (int i = 0; i < size; i++) {
        at(i).slot = i;
      }
    }
  }

  private static int compare(Drawable<?> a, Drawable<?> b) {
    if (a.layer() != b.layer()) {
      return Integer.compare(a.layer(), b.layer());
    }
    if (a.sortY != b.sortY) {
      return a.sortY < b.sortY ? -1 : 1;
    }
    int byId = Long.compare(a.entity().id(), b.entity().id());
    // A difference, so that the order holds where the serials wrap round.
    return byId != 0 ? byId : Integer.signum(a.serial - b.serial);
  }

  private Drawable<?> at(int index) {
    return Objects.requireNonNull(items[index]);
  }

  private void put(int index, Drawable<?> drawable) {
    items[index] = drawable;
    drawable.slot = index;
  }
}
