"""A bot that shows what it was sent and misbehaves on request, as Mettle never would."""

import asyncio
import contextlib
import io
import logging

import discord
from discord import app_commands, ui
from discord.ext import commands

SIDES = [app_commands.Choice(name="The left wing", value="left")]


def buttons(*answers):
    view = ui.View()
    for answer in answers:
        view.add_item(ui.Button(label=f"Say {answer}", custom_id=f"ask:1:{answer}"))
    view.add_item(ui.Button(label="Off", custom_id="ask:1:off", disabled=True))
    view.add_item(ui.Select(custom_id="pick", options=[discord.SelectOption(label="far")]))
    view.stop()
    return view


class Probe(commands.AutoShardedBot):
    def __init__(self):
        super().__init__(
            command_prefix=(),
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self.heard = []

    async def setup_hook(self):
        await self.add_cog(Commands())
        await self.tree.sync()

    async def on_interaction(self, interaction):
        self.heard.append(interaction)
        data, name = interaction.data, interaction.user.name
        if interaction.type is discord.InteractionType.component:
            answer = data.get("values", [data["custom_id"]])[0]
            await interaction.response.edit_message(content="Decided", view=None)
            await interaction.followup.send(f"{name} chose {answer}")
        elif interaction.type is discord.InteractionType.modal_submit:
            texts = [row["component"]["value"] for row in data["components"]]
            await interaction.response.send_message(" + ".join(texts))


class Commands(commands.Cog):
    show = app_commands.Group(name="show", description="Shows things")

    @show.command()
    @app_commands.choices(side=SIDES)
    async def options(
        self,
        interaction,
        who: str | None = None,
        by: str | None = None,
        size: app_commands.Range[int, -5, 5] | None = None,
        side: str | None = None,
        sword: bool | None = None,
        owner: discord.User | None = None,
        role: discord.Role | None = None,
        file: discord.Attachment | None = None,
    ):
        given = [who, by, size, side, sword, owner, role, file and await file.read()]
        await interaction.response.send_message("|".join(str(v) for v in given if v is not None))

    @options.autocomplete("who")
    async def names(self, interaction, typed):
        names = ["x"] * 26 if typed == "many" else ["Old Guard", "Bruno"]
        return [app_commands.Choice(name=name, value=name.lower()) for name in names]

    @show.command()
    async def file(self, interaction, size: int = 2):
        await interaction.response.send_message(file=discord.File(io.BytesIO(b"x" * size), "a.csv"))

    @app_commands.command()
    async def say(self, interaction, text: str, private: bool = False):
        embed = discord.Embed(title="Card", description=text)
        await interaction.response.send_message(embed=embed, ephemeral=private)

    @app_commands.command()
    async def ask(self, interaction, answers: str = "keep reroll", private: bool = False):
        view = buttons(*answers.split())
        await interaction.response.send_message("Well?", view=view, ephemeral=private)

    @app_commands.command()
    async def ping(self, interaction, loud: discord.User, quiet: discord.User):
        allowed = discord.AllowedMentions(users=[loud])
        text = f"{loud.mention} {quiet.mention}"
        await interaction.response.send_message(text, allowed_mentions=allowed)

    @app_commands.command()
    async def form(self, interaction):
        form = ui.Modal(title="Paste", custom_id="paste")
        rows = ui.TextInput(custom_id="rows", style=discord.TextStyle.long)
        note = ui.TextInput(custom_id="note", required=False, default="none")
        form.add_item(ui.Label(text="Roster", component=rows))
        form.add_item(ui.Label(text="Remark", component=note))
        form.stop()
        await interaction.response.send_modal(form)

    @app_commands.command()
    async def remind(self, interaction):
        await interaction.response.send_message("Tomorrow")
        await asyncio.sleep(24 * 3600)
        await interaction.channel.send("It is time")

    @app_commands.command()
    async def misbehave(self, interaction, how: str):
        match how:
            case "think":
                await interaction.response.defer()
            case "retract":
                await interaction.response.defer()
                await interaction.delete_original_response()
                await interaction.followup.send("No", ephemeral=True)
            case "ramble":
                with contextlib.suppress(discord.HTTPException):
                    await interaction.response.send_message("x" * 2001)
                await interaction.response.send_message("Short")
            case "log":
                logging.getLogger(__name__).error("Logged trouble")
                await interaction.response.send_message("Sorry")
            case "raise":
                await interaction.response.send_message("Sorry")
                raise RuntimeError("Raised trouble")
