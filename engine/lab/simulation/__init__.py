"""Playtests of many games: playing them here or on a cluster, and reporting what they show."""
