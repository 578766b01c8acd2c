package ricochet.data.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Modifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import ricochet.collision.ColliderComponent;
import ricochet.collision.Response;
import ricochet.collision.TileLayer;
import ricochet.collision.internal.Channels;
import ricochet.data.internal.channels.ChannelsFile;
import ricochet.data.internal.scene.BuiltInSchemas;
import ricochet.data.internal.scene.Guard;
import ricochet.data.internal.scene.SceneFile;
import ricochet.data.internal.scene.SceneHarness;
import ricochet.ecs.Component;
import ricochet.ecs.Entity;
import ricochet.effects.Tween;
import ricochet.geometry.Shape;
import ricochet.geometry.Vec2;
import ricochet.render.ShapeComponent;
import ricochet.render.SpriteComponent;
import ricochet.spatial.Transform;
import ricochet.spatial.Velocity;

/** Files of version 1 must mean the same in every later release. */
class CompatibilityTest extends SceneHarness {
  @Test
  void aChannelsFileOfVersionOneStillReads() {
    Channels channels = ChannelsFile.read(fixture("channels-v1.yaml"));
    assertThat(channels.names()).containsExactly("ball", "épée", "wall", "goal");
    assertThat(channels.resolve("goal", "ball")).isEqualTo(Response.OVERLAP);
    assertThat(channels.resolve("goal", "épée")).isEqualTo(Response.IGNORE);
    assertThat(channels.resolve("default", "épée")).isEqualTo(Response.BLOCK);
  }

  @Test
  void everyComponentOfTheLibraryHasANameInScenes() {
    List<Class<?>> components =
        new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages("ricochet")
                .stream()
                .filter(type -> type.isAssignableTo(Component.class))
                .<Class<?>>map(JavaClass::reflect)
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .filter(type -> !Modifier.isAbstract(type.getModifiers()))
                .filter(type -> type != Tween.class) // Left out of scenes, as timers are.
                .toList();
    assertThat(
            BuiltInSchemas.names().stream()
                .<Class<?>>map(name -> BuiltInSchemas.make(name).getClass()))
        .containsExactlyInAnyOrderElementsOf(components);
  }

  @Test
  void aSceneOfVersionOneStillLoadsAndSavesUnchanged() {
    List<Entity> loaded = SceneFile.load(fixture("scene-v1.json"), after.world(), types);
    Entity sword = loaded.get(0);
    assertThat(after.world().find("épée")).isSameAs(sword);
    assertThat(sword.tags()).containsExactly("sharp", "loot");
    assertThat(sword.require(Transform.class).position()).isEqualTo(Vec2.of(320.5, -18));
    assertThat(sword.require(Transform.class).scaleX()).isEqualTo(-1);
    assertThat(sword.require(Velocity.class).vector()).isEqualTo(Vec2.of(1250.75, 2));
    assertThat(sword.require(ShapeComponent.class).stroke()).isEqualTo(0x80FF0000);
    assertThat(sword.all(ColliderComponent.class))
        .extracting(ColliderComponent::shape)
        .containsExactly(Shape.circle(8), Shape.capsule(4, 12));
    assertThat(sword.require(ColliderComponent.class).ignored()).containsExactly(loaded.get(1));
    assertThat(loaded.get(1).isActive()).isFalse();
    assertThat(loaded.get(1).require(SpriteComponent.class).frame()).isEqualTo(1);
    assertThat(loaded.get(2).require(TileLayer.class).symbol(3, 0)).isEqualTo('/');
    Guard guard = loaded.get(3).require(Guard.class);
    assertThat(guard.health).isEqualTo(2);
    assertThat(guard.target).isSameAs(sword);
    assertThat(guard.sight.shape()).isEqualTo(Shape.circle(70));
    assertThat(save(after)).isEqualTo(SceneFile.text(fixture("scene-v1.json")));
  }
}
