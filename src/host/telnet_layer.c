#include "telnet_layer.h"

#include "zchess/base/cp437.h"
#include "zchess/base/memory.h"

#include <ctype.h>
#include <libtelnet.h>

static const telnet_telopt_t wanted[] = {
    {TELNET_TELOPT_ECHO, TELNET_WILL, TELNET_DONT}, {TELNET_TELOPT_SGA, TELNET_WILL, TELNET_DO},
    {TELNET_TELOPT_BINARY, TELNET_WILL, TELNET_DO}, {TELNET_TELOPT_NAWS, TELNET_WONT, TELNET_DO},
    {TELNET_TELOPT_TTYPE, TELNET_WONT, TELNET_DO},  {-1, 0, 0},
};

static void take_size(struct telnet_layer *layer, const unsigned char bytes[4])
{
    int columns = bytes[0] << 8 | bytes[1];
    int rows = bytes[2] << 8 | bytes[3];

    if (columns == 0 || rows == 0 || (columns == layer->columns && rows == layer->rows))
        return;
    layer->columns = columns;
    layer->rows = rows;
    layer->resized = true;
}

static void take_type(struct telnet_layer *layer, const char *name)
{
    size_t len = 0;

    for (; name[len] && len + 1 < sizeof layer->type; len++)
        layer->type[len] = (char)tolower(ascii_nearest((unsigned char)name[len]));
    layer->type[len] = '\0';
}

static void on_event(telnet_t *protocol, telnet_event_t *event, void *context)
{
    struct telnet_layer *layer = context;

    switch (event->type) {
    case TELNET_EV_DATA:
        buf_add(&layer->typed, event->data.buffer, event->data.size);
        break;
    case TELNET_EV_SEND:
        buf_add(&layer->to_send, event->data.buffer, event->data.size);
        break;
    case TELNET_EV_WILL:
        if (event->neg.telopt == TELNET_TELOPT_TTYPE)
            telnet_ttype_send(protocol);
        break;
    case TELNET_EV_SUBNEGOTIATION:
        if (event->sub.telopt == TELNET_TELOPT_NAWS && event->sub.size == 4)
            take_size(layer, (const unsigned char *)event->sub.buffer);
        break;
    case TELNET_EV_TTYPE:
        if (event->ttype.cmd == TELNET_TTYPE_IS)
            take_type(layer, event->ttype.name);
        break;
    case TELNET_EV_ERROR:
        layer->broken = true;
        break;
    default:
        break;
    }
}

void telnet_layer_open(struct telnet_layer *layer)
{
    *layer = (struct telnet_layer){0};
    layer->protocol = telnet_init(wanted, on_event, 0, layer);
    if (!layer->protocol)
        memory_exhausted();
    for (const telnet_telopt_t *option = wanted; option->telopt >= 0; option++) {
        if (option->us == TELNET_WILL)
            telnet_negotiate(layer->protocol, TELNET_WILL, (unsigned char)option->telopt);
        if (option->him == TELNET_DO)
            telnet_negotiate(layer->protocol, TELNET_DO, (unsigned char)option->telopt);
    }
}

void telnet_layer_close(struct telnet_layer *layer)
{
    if (layer->protocol)
        telnet_free(layer->protocol);
    buf_free(&layer->typed);
    buf_free(&layer->to_send);
}

/* libtelnet acts on subnegotiations that were never agreed: it starts to inflate for COMPRESS2, and
 * reads past its buffer for a long MSSP. So it is shown all but ours under a number it ignores. */
static char disarm(struct telnet_layer *layer, unsigned char byte)
{
    enum {
        UNASSIGNED_OPTION = 127,
    };
    bool is_option = layer->last[0] == TELNET_IAC && layer->last[1] == TELNET_SB;

    if (is_option && byte != TELNET_TELOPT_NAWS && byte != TELNET_TELOPT_TTYPE &&
        byte != TELNET_IAC)
        byte = UNASSIGNED_OPTION;
    layer->last[0] = layer->last[1];
    layer->last[1] = byte;
    return (char)byte;
}

void telnet_layer_decode(struct telnet_layer *layer, const char *bytes, size_t len)
{
    for (size_t i = 0; i < len && !layer->broken; i++) {
        char byte;

        /* libtelnet does not report the refusal of an offer. */
        if (layer->last[0] == TELNET_IAC && bytes[i] == TELNET_TELOPT_BINARY &&
            (layer->last[1] == TELNET_DO || layer->last[1] == TELNET_DONT))
            layer->text_only = layer->last[1] == TELNET_DONT;
        byte = disarm(layer, (unsigned char)bytes[i]);
        telnet_recv(layer->protocol, &byte, 1);
    }
}

void telnet_layer_encode(struct telnet_layer *layer, const char *bytes, size_t len)
{
    size_t sent = 0;

    /* Such a client drops a NUL after CR, so a bare CR gets one to drop. */
    for (size_t i = 0; layer->text_only && i < len; i++) {
        if (layer->sent_cr && bytes[i] != '\n') {
            telnet_send(layer->protocol, bytes + sent, i - sent);
            telnet_send(layer->protocol, "", 1);
            sent = i;
        }
        layer->sent_cr = bytes[i] == '\r';
    }
    telnet_send(layer->protocol, bytes + sent, len - sent);
}
