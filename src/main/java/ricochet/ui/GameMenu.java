package ricochet.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import ricochet.actor.Actor;
import ricochet.actor.EndReason;
import ricochet.geometry.Vec2;
import ricochet.input.Keys;
import ricochet.internal.util.Check;
import ricochet.spatial.Camera;

/**
 * A column of buttons, toggles and sliders for keys, pointer and pad. Spawning it opens it, in the
 * middle of the screen or at the screen position given, and destroying it closes it. It works in a
 * pause. Of several, only the newest shows and listens, so a button may spawn another.
 *
 * <pre>{@code
 * spawn(new GameMenu("Paused").setPauses(true)
 *     .backButton("Resume")
 *     .slider("Music", audio()::musicVolume, audio()::setMusicVolume)
 *     .button("Start again", level()::restart));
 * }</pre>
 */
public final class GameMenu extends Actor {
  private static final int KEY_STEPS = 10;
  private static final int POINTER_STEPS = 100;

  /** In sizes of the text. */
  private static final double USUAL_WIDTH = 16;

  private final String title;
  private final List<MenuItem> items = new ArrayList<>();
  private final MenuView view = new MenuView(entity());
  private final MenuKeys keys = new MenuKeys();
  private double textSize = 20;
  private double width;
  private @Nullable String moveCue;
  private @Nullable String chooseCue;
  private boolean pauses;
  private boolean pausedByIt;
  private boolean hasBack;
  private int selected;
  private boolean dragging;

  /** On the screen. A pointer that rests over a row must not take the selection from the keys. */
  private Vec2 pointer = Vec2.ZERO;

  /** Creates one with no rows. The title may be empty. */
  public GameMenu(String title) {
    this.title = Check.given(title, "The menu's title");
    tickWhenPaused(true);
  }

  /** Adds a row that runs an action. The menu stays open. */
  public GameMenu button(String label, Runnable action) {
    return add(new MenuItem.Button(label, Check.given(action, "The button's action")));
  }

  /** Adds a row that closes the menu. Escape and a pad's B then close it too. */
  public GameMenu backButton(String label) {
    hasBack = true;
    return button(label, this::destroy);
  }

  /** Adds a switch that shows what {@code isOn} says and calls {@code set} to change it. */
  public GameMenu toggle(String label, BooleanSupplier isOn, Consumer<Boolean> set) {
    return add(
        new MenuItem.Toggle(
            label,
            Check.given(isOn, "The toggle's getter"),
            Check.given(set, "The toggle's setter")));
  }

  /** Adds a slider for a value from 0 to 1, which keys move in tenths. */
  public GameMenu slider(String label, DoubleSupplier value, Consumer<Float> set) {
    return add(
        new MenuItem.Slider(
            label,
            Check.given(value, "The slider's getter"),
            Check.given(set, "The slider's setter")));
  }

  /** Makes it pause the world for as long as it is open. */
  public GameMenu setPauses(boolean pauses) {
    this.pauses = pauses;
    return this;
  }

  /**
   * Sets the colours of its panel, its text, and its title and selected row. They may have alpha.
   */
  public GameMenu colors(int panel, int text, int accent) {
    view.panel = panel;
    view.ink = text;
    view.accent = accent;
    return this;
  }

  /** Chooses a font's file or name, as for a {@code TextComponent}; null is the default. */
  public GameMenu font(@Nullable String fileOrName) {
    view.font = fileOrName == null ? null : Check.name(fileOrName, "The font");
    return this;
  }

  /** Sets the size of its text in pixels, 20 at first. All else scales with it. */
  public GameMenu textSize(double pixels) {
    textSize = Check.positive(pixels, "The text size");
    return this;
  }

  /** Sets its width in pixels, in place of 16 times the text size. */
  public GameMenu width(double pixels) {
    width = Check.positive(pixels, "The menu's width");
    return this;
  }

  /** Names the cues that it plays when the selection or a slider moves, and on a choice. */
  public GameMenu cues(String move, String choose) {
    moveCue = Check.name(move, "The cue's name");
    chooseCue = Check.name(choose, "The cue's name");
    return this;
  }

  /** Returns the label of the selected row, at first the top one; empty if it has no rows. */
  public String selected() {
    return items.isEmpty() ? "" : items.get(selected).label();
  }

  @Override
  public void beginPlay() {
    pointer = input().screenPointer();
    holdPause(pauses);
    world().all(GameMenu.class).forEach(GameMenu::refresh);
  }

  @Override
  public void tick(float dt) {
    holdPause(pauses);
    if (isInFront() && !items.isEmpty() && !level().isFading()) {
      if (!followPointer()) {
        obey(keys.read(input(), dt));
      }
    }
    pointer = input().screenPointer();
    refresh();
  }

  @Override
  public void endPlay(EndReason reason) {
    if (reason == EndReason.DESTROYED) {
      holdPause(false);
      world().all(GameMenu.class).forEach(GameMenu::refresh);
    }
  }

  private GameMenu add(MenuItem item) {
    Check.given(item.label(), "The row's label");
    items.add(item);
    return this;
  }

  /** A pause that was there before it is left as it was. */
  private void holdPause(boolean wanted) {
    if (wanted ? !world().isPaused() : pausedByIt) {
      world().setPaused(wanted);
      pausedByIt = wanted;
    }
  }

  private boolean isInFront() {
    return world().all(GameMenu.class).stream()
        .noneMatch(menu -> menu.entity().id() > entity().id());
  }

  /** Returns whether a click or a drag used this step, so that it makes at most one choice. */
  private boolean followPointer() {
    MenuLayout layout = layout();
    Vec2 local = input().screenPointer().minus(middle());
    int row = layout.rowAt(local);
    boolean clicked = row >= 0 && input().pressed(Keys.MOUSE_LEFT);
    dragging &= input().held(Keys.MOUSE_LEFT) && !input().pressed(Keys.MOUSE_LEFT);
    if (!dragging && row >= 0 && (clicked || !input().screenPointer().equals(pointer))) {
      select(row);
    }
    if (items.get(selected) instanceof MenuItem.Slider slider) {
      double along = layout.along(local.exactX());
      // A click on the label only selects.
      dragging |= clicked && along > -0.1;
      if (dragging) {
        slider.moveTo(along, POINTER_STEPS);
      }
    } else if (clicked) {
      choose();
    }
    return clicked || dragging;
  }

  private void obey(MenuKeys.Command command) {
    switch (command) {
      case UP -> select(Math.floorMod(selected - 1, items.size()));
      case DOWN -> select((selected + 1) % items.size());
      case LEFT -> nudge(-1);
      case RIGHT -> nudge(1);
      case CHOOSE -> choose();
      case BACK -> {
        if (hasBack) {
          play(chooseCue);
          destroy();
        }
      }
      case NONE -> {}
    }
  }

  private void select(int row) {
    if (row != selected) {
      selected = row;
      play(moveCue);
    }
  }

  private void nudge(int direction) {
    MenuItem item = items.get(selected);
    if (item instanceof MenuItem.Slider slider) {
      if (slider.moveTo(slider.value() + (double) direction / KEY_STEPS, KEY_STEPS)) {
        play(moveCue);
      }
    } else if (item instanceof MenuItem.Toggle toggle
        && toggle.isOn().getAsBoolean() != (direction > 0)) {
      choose();
    }
  }

  private void choose() {
    MenuItem item = items.get(selected);
    if (item instanceof MenuItem.Button button) {
      play(chooseCue);
      button.action().run();
    } else if (item instanceof MenuItem.Toggle toggle) {
      play(chooseCue);
      toggle.set().accept(!toggle.isOn().getAsBoolean());
    }
  }

  private void play(@Nullable String cue) {
    if (cue != null) {
      audio().play(cue);
    }
  }

  private void refresh() {
    if (!isAlive()) {
      return;
    }
    if (isInFront()) {
      view.show(middle().minus(position()), layout(), title, items, selected);
    } else {
      view.hide();
    }
  }

  private MenuLayout layout() {
    return new MenuLayout(
        textSize, width > 0 ? width : USUAL_WIDTH * textSize, !title.isEmpty(), items.size());
  }

  private Vec2 middle() {
    if (!position().equals(Vec2.ZERO)) {
      return position();
    }
    Camera camera = level().camera();
    Vec2 middle = camera.toScreen(camera.visible().center());
    return Vec2.of(Math.rint(2 * middle.exactX()) / 2, Math.rint(2 * middle.exactY()) / 2);
  }
}
