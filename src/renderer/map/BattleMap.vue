<template>
  <slot name="without-map" />
</template>
