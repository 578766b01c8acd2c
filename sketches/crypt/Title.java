package crypt;

import processing.core.PConstants;
import ricochet.actor.GameMode;
import ricochet.actor.Phase;
import ricochet.data.Storage;
import ricochet.ecs.Entity;
import ricochet.effects.Ease;
import ricochet.effects.Tween;
import ricochet.geometry.Vec2;
import ricochet.render.SpriteComponent;

/** The title, over a slow drift through the great hall. */
final class Title extends GameMode {
  static final Vec2 MENU = Vec2.of(Crypt.WIDTH / 2.0, 156);

  private final transient Floors floors;

  Title(Floors floors) {
    this.floors = floors;
    state().setPhase(Phase.WAITING);
  }

  @Override
  public void beginPlay() {
    int middle = Crypt.WIDTH / 2;
    int best = Storage.of(world()).getInt(Rules.BEST, 0);
    Entity heading = world().create("heading");
    heading.add(
        new SpriteComponent("logo.png")
            .setPixelArt(true)
            .offset(middle, 40)
            .setScreenSpace(true)
            .layer(Art.HUD));
    heading.add(
        Art.label(() -> "Take the crown. Get out alive.", Art.BONE, PConstants.CENTER, middle, 78));
    heading.add(
        Art.label(
            () -> best > 0 ? "Best " + best : "",
            Art.GOLD,
            PConstants.RIGHT,
            Crypt.WIDTH - 6,
            210));
    spawn(Menus.title(floors), MENU);
    audio().music(Sounds.CALM, 1);

    Vec2 crown = world().all(Pickup.Crown.class).get(0).position();
    level().camera().teleport(crown.x() - 30, crown.y() - 4);
    Tween.of(-30, 30)
        .over(9)
        .ease(Ease.SINE_IN_OUT)
        .yoyo()
        .repeatForever()
        .onValue(drift -> level().camera().moveTo(crown.x() + drift, crown.y() - 4))
        .start(this);
  }
}
