package crypt;

import ricochet.Game;
import ricochet.actor.Level;
import ricochet.data.SceneTypes;

/** The levels, the actors that their maps may name, and the saved game. */
final class Floors {
  static final String SLOT = "descent";

  final Game game;
  final Level title;
  final Level cellars;
  final Level throne;

  private final SceneTypes types =
      scenery()
          .add("Hero", Hero::new)
          .add("Sword", Sword::new)
          .add("Skeleton", Skeleton::new)
          .add("Wraith", Wraith::new)
          .add("Spell", Spell::new)
          .add("Nest", Nest::new)
          .add("Rat", Rat::new)
          .add("Urn", Urn::new)
          .add("Crate", Crate::new)
          .add("Plate", Plate::new)
          .add("Coin", Pickup.Coin::new)
          .add("Heart", Pickup.Heart::new)
          .add("Key", Pickup.Key::new)
          .add("Stairs", Region.Stairs::new)
          .add("Hint", Region.Hint::new)
          .skip(Darkness.class)
          .skip(Hud.class);

  Floors(Game game) {
    this.game = game;
    title =
        Level.of(
                "title",
                level -> {
                  game.loadMap("throne.tmx", scenery());
                  level.spawn(new Darkness());
                })
            .withMode(() -> new Title(this));
    cellars = floor("cellars");
    throne = floor("throne");
  }

  boolean save() {
    return game.storage().save(SLOT, types);
  }

  boolean load() {
    return game.storage().load(SLOT, types, cellars, throne);
  }

  private Level floor(String name) {
    return Level.of(
            name,
            level -> {
              game.loadMap(name + ".tmx", types);
              level.spawn(new Darkness());
              level.spawn(new Hud());
            })
        .withMode(() -> new Rules(this));
  }

  /** What needs no hero. Behind the title, the map's other objects are only pictures. */
  private static SceneTypes scenery() {
    return new SceneTypes()
        .add("Light", Light::new)
        .add("Torch", Lamp.Torch::new)
        .add("Brazier", Lamp.Brazier::new)
        .add("Glow", Lamp.Glow::new)
        .add("Door", Door::new)
        .add("Gate", Gate::new)
        .add("Crown", Pickup.Crown::new);
  }
}
