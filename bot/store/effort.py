# SHIM
def spend(_): pass
def heavy(): pass
async def at_home(work): return await work
