package ricochet.actor;

import java.util.List;

/** An actor that writes down each hook that it gets, and runs what a test gives it. */
class Probe extends Actor {
  final List<String> log;
  final String name;
  Runnable begin = () -> {};
  Runnable each = () -> {};
  Runnable end = () -> {};

  Probe(String name, List<String> log) {
    this.name = name;
    this.log = log;
  }

  @Override
  public void beginPlay() {
    log.add(name + " begin");
    begin.run();
  }

  @Override
  public void tick(float dt) {
    log.add(name + " tick");
    each.run();
  }

  @Override
  public void endPlay(EndReason reason) {
    log.add(name + " end " + reason);
    end.run();
  }

  static Runnable throwing(String message) {
    return () -> {
      throw new ArithmeticException(message);
    };
  }
}
