<script setup>
import { ref } from 'vue';
import tents from '../../tents.json';

const schema = { keepInferred: true, attributes: { price: { currency: 'EUR' }, weight: { unit: 'kg' } } };
const search = ref();
const matches = ref(0);
const cart = ref([]);
</script>

<template>
  <main>
    <h1>Tents</h1>
    <p>Matches: {{ matches }}. Cart: {{ cart.join(', ') || 'empty' }}.</p>
    <button @click="search.prefer({ attribute: 'weight', op: 'atMost', value: 2 })">For hiking</button>
    <pref-search
      ref="search"
      :catalog="tents"
      :schema="schema"
      @pref-change="matches = $event.detail.view.fullMatches"
      @pref-choose="cart.push($event.detail.item.name)"
    />
  </main>
</template>
