// Tells the page how the fight stands: `element.send("state")` is answered by a message of the same name.
#include "boss.h"
#include "player.h"
#include "shots.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char *const PHASES[] = {"title", "fight", "fall", "won", "lost"};

static char json[1024];

__attribute__((format(printf, 1, 2))) static void append(const char *format, ...) {
    size_t length = strlen(json);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(json + length, sizeof json - length, format, arguments);
    va_end(arguments);
}

static void append_place(const char *name, kiln_object object) {
    kiln_vec3 at = kiln_object_world_position(object);
    append("\"%s\":[%.3f,%.3f,%.3f],", name, at.x, at.y, at.z);
}

void kiln_on_message(const char *name, kiln_json) {
    if (strcmp(name, "state") != 0) return;
    int flying = 0;
    for (int i = 0; i < MAX_SHOTS; i++) flying += shots.all[i].object.id != 0;
    json[0] = '\0';
    append("{\"phase\":\"%s\",\"seconds\":%.2f,", PHASES[game.phase], game.fight_time);
    append("\"health\":%g,\"bossHealth\":%g,\"ammo\":%.2f,", player.health, boss.health, player.ammo);
    append("\"shots\":%d,\"deflections\":%d,\"reflections\":%d,", flying, shots.deflections, shots.reflections);
    append("\"cap\":%g,\"move\":\"%s\",", kiln_settings_get(KILN_SETTING_FRAME_CAP), boss_move_name(boss.move));
    append("\"moveSeconds\":%.2f,", boss.move_time);
    append_place("player", player.object);
    append_place("boss", boss.object);
    append_place("camera", kiln_camera_current());
    for (Move move = 0; move < MOVE_COUNT; move++)
        append("%s\"%s\":%d", move ? "," : "\"moves\":{", boss_move_name(move), boss.times_made[move]);
    append("}}");
    kiln_send("state", json);
}
