package ricochet.cli;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.Mixer;
import javax.sound.sampled.SourceDataLine;
import javax.sound.sampled.spi.MixerProvider;

/** A sound device that counts its open lines. A test names it in a class path's services. */
public final class CountedLines extends MixerProvider {
  public static final AtomicInteger OPEN = new AtomicInteger();

  private static final Mixer.Info INFO = new Mixer.Info("Counted", "", "", "") {};

  @Override
  public Mixer.Info[] getMixerInfo() {
    return new Mixer.Info[] {INFO};
  }

  @Override
  public Mixer getMixer(Mixer.Info info) {
    return fake(
        Mixer.class,
        (mixer, method, arguments) ->
            switch (method.getName()) {
              case "getLine" -> line();
              case "getMaxLines" -> 100;
              case "getMixerInfo" -> INFO;
              default -> true;
            });
  }

  private static SourceDataLine line() {
    return fake(
        SourceDataLine.class,
        (line, method, arguments) -> {
          switch (method.getName()) {
            case "open" -> OPEN.incrementAndGet();
            case "close" -> OPEN.decrementAndGet();
            case "write" -> {
              Thread.sleep(5);
              return arguments[2];
            }
            default -> {}
          }
          return null;
        });
  }

  private static <T> T fake(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            CountedLines.class.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
