package ricochet.ecs;

import java.util.function.Consumer;

/** Components for the tests of this package. */
final class Samples {
  static class Health extends Component {
    int points = 3;
  }

  static final class Armour extends Health {}

  static final class Frozen extends Component {}

  static final class Badge extends Component {
    @Override
    protected boolean allowsSeveral() {
      return true;
    }
  }

  /** Runs the given code as its hooks. */
  static final class Hooked extends Component {
    private final Consumer<Entity> attached;
    private final Consumer<Entity> detached;

    Hooked(Consumer<Entity> attached, Consumer<Entity> detached) {
      this.attached = attached;
      this.detached = detached;
    }

    @Override
    public void onAttach() {
      attached.accept(entity());
    }

    @Override
    public void onDetach() {
      detached.accept(entity());
    }
  }

  /** Runs the given code as its membership hooks. */
  static final class Watching extends EntitySystem {
    private final Consumer<Entity> added;
    private final Consumer<Entity> left;

    Watching(Query query, Consumer<Entity> added, Consumer<Entity> left) {
      super(query);
      this.added = added;
      this.left = left;
    }

    @Override
    public void onEntityAdded(Entity entity) {
      added.accept(entity);
    }

    @Override
    public void onEntityRemoved(Entity entity) {
      left.accept(entity);
    }
  }

  private Samples() {}
}
